package dev.replan.games.skirmish;

import static dev.replan.games.skirmish.GuardKind.BRAWLER;
import static dev.replan.games.skirmish.GuardKind.RIFLEMAN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.games.skirmish.Drill.Head;
import dev.replan.worlds.kit.Terrain;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each tactic is asked of the behaviour tree too, which keeps the baseline fair. */
class GuardTest {
  private static final String OPEN_GROUND = ".....@.....E";

  private static Drill underGrenade(Drill drill) {
    Enemy enemy = drill.againstToughEnemies().untilMove(Move.FIRE).arena.enemies[0];
    assertThat(drill.arena.throwGrenade(enemy)).isTrue();
    drill.arena.trip(enemy);
    drill.moves.clear();
    return drill.until(() -> enemy.grenade == Terrain.NOWHERE);
  }

  @ParameterizedTest
  @EnumSource
  void itPatrolsApproachesAndShoots(Head head) {
    Drill drill = new Drill(head, RIFLEMAN, "@........................E");
    drill.until(() -> drill.arena.enemiesLeft() == 0);
    assertThat(drill.moves).startsWith(Move.STEP_EAST).endsWith(Move.FIRE);
  }

  @ParameterizedTest
  @EnumSource
  void aGrenadeInterruptsTheAttack(Head head) {
    Drill drill = underGrenade(new Drill(head, RIFLEMAN, OPEN_GROUND));
    assertThat(drill.moves).startsWith(Move.DIVE);
    assertThat(drill.body.health).isEqualTo(1000);
    if (head == Head.PLANNER) {
      assertThat(drill.decisions)
          .anyMatch(line -> line.contains("escape the grenade") && line.contains("kill enemies"));
    }
    assertThat(drill.untilMove(Move.FIRE).moves).doesNotContain(Move.DIVE);
  }

  @ParameterizedTest
  @EnumSource
  void aDiveMakesForCover(Head head) {
    assertThat(underGrenade(new Drill(head, RIFLEMAN, ".....@..c..E")).body.inCover).isTrue();
  }

  @ParameterizedTest
  @EnumSource
  void aHitSendsItProneWhereCoverIsFar(Head head) {
    Drill drill = new Drill(head, RIFLEMAN, "c....@.....E").againstToughEnemies();
    assertThat(drill.until(() -> drill.body.health < 1000).moves).containsOnly(Move.FIRE);
    assertThat(drill.untilMove(Move.FIRE).moves).containsExactly(Move.DROP, Move.FIRE);
    int before = drill.body.health;
    assertThat(drill.until(() -> drill.body.health < before).body.health).isEqualTo(before - 1);
  }

  @ParameterizedTest
  @EnumSource
  void aHitSendsItToCoverThatIsNearAndAnotherMakesItDuck(Head head) {
    Drill drill = new Drill(head, RIFLEMAN, ".....@.c...E").againstToughEnemies();
    drill.body.clips = Soldier.MOST_CLIPS;
    drill.until(() -> drill.body.health < 1000).untilMove(Move.FIRE);
    assertThat(drill.moves).startsWith(Move.STEP_EAST, Move.STEP_EAST);
    assertThat(drill.body.inCover).isTrue();
    int before = drill.body.health;
    drill.until(() -> drill.body.health < before).untilMove(Move.DUCK);
    assertThat(drill.moves).containsExactly(Move.DUCK);
    assertThat(drill.body.ducked).isTrue();
  }

  @ParameterizedTest
  @EnumSource
  void underFireItAdvancesProne(Head head) {
    Drill drill = new Drill(head, RIFLEMAN, "@........E");
    drill.body.stung = true;
    assertThat(drill.untilMove(Move.STEP_EAST).moves).containsExactly(Move.DROP, Move.STEP_EAST);
  }

  @ParameterizedTest
  @EnumSource
  void meleeIsPreferredUpCloseAndAHitThereDoesNotSendItProne(Head head) {
    Drill drill = new Drill(head, RIFLEMAN, "@.E").againstToughEnemies();
    drill.body.stung = true;
    drill.until(() -> drill.body.health < 995);
    assertThat(drill.moves).containsOnly(Move.STEP_EAST, Move.PUNCH);
  }

  @ParameterizedTest
  @EnumSource
  void itStopsShootingToPunchOneWhoRunsIn(Head head) {
    Drill drill = new Drill(head, RIFLEMAN, "@.....T").againstToughEnemies().untilMove(Move.PUNCH);
    assertThat(drill.moves).startsWith(Move.FIRE);
    assertThat(drill.body.rounds).isPositive();
  }

  @ParameterizedTest
  @EnumSource
  void aBrawlerChargesThroughTheFire(Head head) {
    Drill drill = new Drill(head, BRAWLER, "@.c.......E");
    drill.body.stung = true;
    assertThat(drill.untilMove(Move.PUNCH).moves).containsOnly(Move.STEP_EAST, Move.PUNCH);
  }

  @Test
  void withoutTheGoalToSurviveItIsReckless() {
    Drill drill = new Drill(Head.PLANNER, RIFLEMAN, ".....@.c...E");
    underGrenade(drill.with(Tactics.brain(RIFLEMAN, false)));
    assertThat(drill.moves).containsOnly(Move.FIRE);
    assertThat(drill.body.health).isEqualTo(992);
    drill.until(() -> drill.body.health < 985 || drill.body.rounds + drill.body.clips == 0);
    assertThat(drill.body.health).isLessThan(992);
    assertThat(drill.moves).containsOnly(Move.FIRE, Move.RELOAD);
  }

  @Test
  void aFearlessBrawlerPunchesTakesTheGunShootsTakesAmmunitionAndReloads() {
    String corridor = "@.........E.........E.........E........E";
    Drill drill = new Drill(Head.PLANNER, BRAWLER, corridor).with(Tactics.brain(BRAWLER, false));
    drill.until(() -> drill.arena.enemiesLeft() == 0);
    assertThat(drill.moves)
        .containsSubsequence(Move.PUNCH, Move.PICK_UP_GUN, Move.FIRE, Move.RELOAD, Move.FIRE)
        .containsSubsequence(Move.PICK_UP_CLIP, Move.RELOAD);
  }
}

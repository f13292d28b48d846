package dev.replan.planning.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.replan.planning.Budget;
import dev.replan.planning.agent.Grove.Cutter;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A game saved and loaded continues exactly as one that never stopped. */
class SavingTest {
  private int savedInSearch;
  private int savedInAction;

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aGameThatIsSavedAndLoadedGoesOnAsOneThatNeverStopped(boolean crowded) {
    for (long seed = 0; seed < Integer.getInteger("replan.savedGames", 4); seed++) {
      List<String> unbroken = play(seed, crowded, false);
      assertThat(play(seed, crowded, true)).as("seed %d", seed).isEqualTo(unbroken);
      assertThat(unbroken).contains("gather: achieved", "sing: achieved", "nap: failed");
    }
    assertThat(savedInSearch).isGreaterThan(20);
    assertThat(savedInAction).isGreaterThan(20);
  }

  private List<String> play(long seed, boolean crowded, boolean reloading) {
    Budget budget = Riddle.evaluations((crowded ? 120 : 25) + 11 * (seed % 5));
    List<Brain<Cutter>> brains =
        List.of(Grove.restless(false, budget), Grove.restless(true, budget));
    Grove grove = new Grove();
    List<Cutter> bodies = IntStream.range(0, 4).mapToObj(i -> new Cutter(grove, 4 * i)).toList();
    Crowd crowd = new Crowd(budget);
    List<Agent<Cutter>> agents = new ArrayList<>();
    for (int i = 0; i < bodies.size(); i++) {
      Agent<Cutter> agent = grove.spawn(brains.get(i % 2), bodies.get(i), seed + i);
      agents.add(crowded ? crowd.add(agent) : agent);
    }
    SplittableRandom weather = new SplittableRandom(seed);
    SplittableRandom saving = new SplittableRandom(~seed);
    for (int frame = 0; frame < 250; frame++) {
      grove.weather(weather);
      if (crowded) {
        crowd.tick();
      } else {
        agents.forEach(Agent::tick);
      }
      agents.forEach(
          a ->
              grove.log.add(
                  a.work()
                      + " "
                      + a.evaluations()
                      + " "
                      + a.searches()
                      + " "
                      + a.isThinking()
                      + " "
                      + a.memory()));
      if (reloading && saving.nextInt(8) == 0) {
        byte[] whole = crowd.save(Grove.IDS);
        grove.claims = new Claims();
        crowd = new Crowd(budget);
        for (int i = 0; i < agents.size(); i++) {
          Agent<Cutter> old = agents.get(i);
          savedInSearch += old.isThinking() ? 1 : 0;
          savedInAction += old.phase() == Phase.PERFORM ? 1 : 0;
          Agent<Cutter> fresh = grove.spawn(brains.get(i % 2), bodies.get(i), -1);
          agents.set(i, crowded ? crowd.add(fresh) : fresh.load(old.save(Grove.IDS), Grove.IDS));
        }
        assertThat(crowd.load(whole, Grove.IDS).save(Grove.IDS)).isEqualTo(whole);
        agents.get(frame % agents.size()).explain();
      }
    }
    return grove.log;
  }

  private static Agent<Cutter> fresh(boolean htn) {
    Grove grove = new Grove().plant(5, 6);
    return grove.spawn(Grove.simple(htn), new Cutter(grove, 0), 0);
  }

  private static byte[] save() {
    Agent<Cutter> agent = fresh(false);
    agent.tick();
    return agent.save(Grove.IDS);
  }

  @Test
  void everyDamagedOrShortenedSaveIsRefusedAndLeavesTheAgentFitToLoad() {
    byte[] save = save();
    Agent<Cutter> agent = fresh(false);
    for (int i = 0; i < save.length; i++) {
      byte[] damaged = save.clone();
      damaged[i] ^= (byte) (1 << (i % 8));
      for (byte[] bad : List.of(damaged, Arrays.copyOf(save, i))) {
        assertThatThrownBy(() -> agent.load(bad, Grove.IDS))
            .isInstanceOf(IllegalArgumentException.class)
            .hasMessageMatching("the save is damaged.*|these bytes are not a save of an agent");
      }
    }
    assertThatThrownBy(() -> agent.load(save))
        .hasMessage("the save refers to 5, an id without an object");
    assertThat(agent.load(save, Grove.IDS).goal()).contains("gather");
    assertThatThrownBy(() -> agent.load(save, Grove.IDS)).hasMessageContaining("never ticked");
    assertThatThrownBy(agent::save).hasMessageContaining("pass ObjectIds");
  }

  @Test
  void aSaveOfSomethingElseIsRefusedWithTheCause() {
    byte[] save = save();
    Agent<Puppet> stranger = new Puppet().drivenBy(new Riddle(1).brain(false));
    assertThatThrownBy(() -> stranger.load(save))
        .hasMessage("the save is of the domain grove, not riddle");
    assertThatThrownBy(() -> fresh(true).load(save)).hasMessageContaining("other goals or methods");
    Crowd crowd = new Crowd(Budget.unlimited());
    assertThatThrownBy(() -> crowd.load(save)).hasMessage("the save is of an agent, not a crowd");
    byte[] empty = crowd.save();
    crowd.add(stranger);
    assertThatThrownBy(() -> crowd.load(empty))
        .hasMessage("the save has 0 agents, but this crowd has 1");

    Riddle grown = new Riddle(1);
    grown.domain.bool("new");
    Agent<Puppet> newer =
        new Puppet().drivenBy(Puppet.brain(grown.domain.build()).goal(grown.tidy));
    assertThatThrownBy(() -> newer.load(stranger.save())).hasMessageContaining("other facts");

    CRC32 checksum = new CRC32();
    ByteBuffer.wrap(save).putInt(4, 2);
    checksum.update(save, 0, save.length - 4);
    ByteBuffer.wrap(save).putInt(save.length - 4, (int) checksum.getValue());
    assertThatThrownBy(() -> fresh(false).load(save))
        .hasMessage("the save has format version 2, but this library reads 1");
  }
}

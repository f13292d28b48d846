package dev.replan.benchmarks;

import dev.replan.planning.ActionBuilder;
import dev.replan.planning.BoolFact;
import dev.replan.planning.Condition;
import dev.replan.planning.EnumFact;
import dev.replan.planning.IntFact;
import dev.replan.planning.Task;
import dev.replan.planning.TaskBuilder;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The domain of this module's folder {@code crafting}, written with the Java API. */
final class Smithy {
  private enum Site {
    HOME(0, 0),
    NEAR_FOREST(6, 2),
    FAR_FOREST(-9, 5),
    EAST_MINE(12, -6),
    SOUTH_MINE(-7, -11),
    QUARRY(3, -9),
    FARM(-3, 4),
    SAWMILL(3, 3),
    SMELTER(5, -3),
    FORGE(2, -2),
    MARKET(-2, -1);

    private final int x;
    private final int y;

    Site(int x, int y) {
      this.x = x;
      this.y = y;
    }

    int distance(Site other) {
      return Math.abs(x - other.x) + Math.abs(y - other.y);
    }
  }

  private final TaskBuilder domain = Task.domain("smithy");
  private final EnumFact<Site> at = domain.choice("at", Site.class);
  private final IntFact wood = domain.counter("wood", 0, 20);
  private final IntFact planks = domain.counter("planks", 0, 20);
  private final IntFact stone = domain.counter("stone", 0, 20);
  private final IntFact ore = domain.counter("ore", 0, 20);
  private final IntFact coal = domain.counter("coal", 0, 20);
  private final IntFact ingots = domain.counter("ingots", 0, 20);
  private final IntFact wheat = domain.counter("wheat", 0, 20);
  private final IntFact bread = domain.counter("bread", 0, 20);
  private final IntFact gold = domain.counter("gold", 0, 100);
  private final BoolFact axe = domain.bool("axe");
  private final BoolFact pick = domain.bool("pick");
  private final BoolFact hammer = domain.bool("hammer");
  private final BoolFact sword = domain.bool("sword");
  private final BoolFact house = domain.bool("house");

  private Smithy() {}

  /** Takes the name of one of the folder's problems. */
  static Task task(String goal) {
    return new Smithy().build(goal);
  }

  private Task build(String goal) {
    for (Site site : Site.values()) {
      domain
          .action("go " + site)
          .requires(at.isNot(site))
          .causes(at.set(site))
          .cost(0, state -> site.distance(state.get(at)), at);
    }
    addGathering();
    addCrafts();
    addTrade();
    Map<String, Condition> goals =
        Map.of(
            "axe", axe.isTrue(),
            "fifty-gold", gold.atLeast(50),
            "hammer", hammer.isTrue(),
            "house", house.isTrue(),
            "ingot", ingots.atLeast(1),
            "pick", pick.isTrue(),
            "sword", sword.isTrue(),
            "ten-planks", planks.atLeast(10),
            "two-loaves", bread.atLeast(2));
    return domain.goal(Objects.requireNonNull(goals.get(goal), goal)).build();
  }

  private void addGathering() {
    for (Site forest : List.of(Site.NEAR_FOREST, Site.FAR_FOREST)) {
      work("gather", forest, 4).causes(wood.add(1));
      work("chop", forest, 2).requires(axe.isTrue()).causes(wood.add(2));
    }
    for (Site mine : List.of(Site.EAST_MINE, Site.SOUTH_MINE)) {
      work("dig ore", mine, 3).requires(pick.isTrue()).causes(ore.add(1));
      work("dig coal", mine, 3).requires(pick.isTrue()).causes(coal.add(1));
    }
    work("gather", Site.QUARRY, 4).causes(stone.add(1));
    work("cut", Site.QUARRY, 3).requires(pick.isTrue()).causes(stone.add(2));
    work("harvest", Site.FARM, 2).causes(wheat.add(1));
  }

  private void addCrafts() {
    work("saw", Site.SAWMILL, 2).causes(wood.add(-1), planks.add(2));
    work("burn", Site.SMELTER, 3).causes(wood.add(-2), coal.add(1));
    work("smelt", Site.SMELTER, 4).causes(ore.add(-2), coal.add(-1), ingots.add(1));
    work("bake", Site.HOME, 3).causes(wheat.add(-2), bread.add(1));
    get(axe, Site.FORGE, 3).causes(wood.add(-1), stone.add(-2));
    get(pick, Site.FORGE, 3).causes(planks.add(-2), stone.add(-3));
    get(hammer, Site.FORGE, 3).causes(planks.add(-1), ingots.add(-1));
    get(sword, Site.FORGE, 6).requires(hammer.isTrue()).causes(planks.add(-1), ingots.add(-3));
    get(house, Site.HOME, 10)
        .requires(hammer.isTrue())
        .causes(planks.add(-12), stone.add(-8), ingots.add(-1));
  }

  private void addTrade() {
    get(axe, Site.MARKET, 1).causes(gold.add(-12));
    get(pick, Site.MARKET, 1).causes(gold.add(-20));
    get(hammer, Site.MARKET, 1).causes(gold.add(-25));
    work("buy bread", Site.MARKET, 1).causes(gold.add(-4), bread.add(1));
    work("buy coal", Site.MARKET, 1).causes(gold.add(-5), coal.add(1));
    sell(wood, 1);
    sell(planks, 2);
    sell(ore, 3);
    sell(ingots, 14);
    sell(bread, 3);
  }

  private void sell(IntFact good, int price) {
    work("sell " + good, Site.MARKET, 1).causes(good.add(-1), gold.add(price));
  }

  private ActionBuilder get(BoolFact thing, Site site, int cost) {
    return work("get " + thing, site, cost).requires(thing.isFalse()).causes(thing.set(true));
  }

  private ActionBuilder work(String name, Site site, int cost) {
    return domain.action(name + " " + site).requires(at.is(site)).cost(cost);
  }
}

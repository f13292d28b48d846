package dev.replan.planning.search.crafting;

import dev.replan.planning.ActionBuilder;
import dev.replan.planning.BoolFact;
import dev.replan.planning.Condition;
import dev.replan.planning.IntFact;
import dev.replan.planning.Task;
import dev.replan.planning.TaskBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Seeded recipe trees with places, tools and a market, and any of the twists that games add. */
final class RandomRecipes {
  enum Twist {
    /** Some goods are there at the start. */
    STOCKS,
    /** Roads join only neighbours. */
    ROADS,
    /** All goods share one bag. */
    BAG,
    /** Tools wear out. */
    WEAR,
    /** Some sources run dry. */
    DEPOSITS,
    /** Work tires, and one place gives rest. */
    STAMINA,
    /** Walking uses up water, and one place has more. */
    THIRST,
    /** Recipes make a second good. */
    BYPRODUCTS,
    /** Yields are conditional effects that stop at the cap. */
    BONUSES,
    /** One place is behind a gate that a tool opens. */
    GATE
  }

  private final Random random;
  private final Set<Twist> twists;
  private final TaskBuilder domain = Task.domain("recipes");
  private final List<BoolFact> at = new ArrayList<>();
  private final List<IntFact> goods = new ArrayList<>();
  private final List<IntFact> tools = new ArrayList<>();
  private final int cap;
  private final @Nullable IntFact bag;
  private final @Nullable IntFact stamina;
  private int carried;

  private RandomRecipes(long seed, int places, int cap, Set<Twist> twists) {
    random = new Random(seed * 0x9E3779B97F4A7C15L);
    this.twists = twists;
    this.cap = cap;
    for (int i = 0; i < places; i++) {
      at.add(domain.bool("at " + i));
    }
    domain.initially(at.get(0).set(true));
    bag = twists.contains(Twist.BAG) ? domain.counter("bag", 0, 3 * cap / 2) : null;
    stamina = twists.contains(Twist.STAMINA) ? domain.counter("stamina", 0, cap) : null;
    if (stamina != null) {
      domain.initially(stamina.set(cap));
      domain.action("rest").requires(somewhere()).causes(stamina.set(cap)).cost(4);
    }
  }

  static Task task(long seed, int goods, int places, int cap, Set<Twist> twists) {
    return new RandomRecipes(seed, places, cap, twists).build(goods);
  }

  private Task build(int count) {
    for (int i = 0; i < count; i++) {
      addGood(i < Math.max(2, count / 3) || random.nextInt(5) == 0);
      if (i % 3 == 1) {
        addTool();
      }
    }
    if (random.nextBoolean()) {
      addMarket();
    }
    addRoads();
    if (bag != null) {
      domain.initially(bag.set(Math.min(carried, bag.max())));
    }
    BoolFact done = domain.bool("done");
    ActionBuilder finish = domain.action("finish").requires(somewhere()).causes(done.set(true));
    change(finish, goods.get(count - 1), -between(1, Math.max(1, cap / 5)));
    change(finish, goods.get(random.nextInt(count - 1)), -between(1, cap / 2));
    Condition more = goods.get(random.nextInt(count)).atLeast(between(0, cap / 2));
    return domain.goal(done.isTrue().and(more)).build();
  }

  private void addGood(boolean raw) {
    IntFact good = domain.counter("good " + goods.size(), 0, cap);
    if (twists.contains(Twist.STOCKS) && random.nextBoolean()) {
      int stock = between(1, cap / 3);
      carried += stock;
      domain.initially(good.set(stock));
    }
    for (int way = between(1, 2); way > 0; way--) {
      String name = "make " + goods.size() + " " + way;
      ActionBuilder make = domain.action(name).requires(somewhere()).cost(between(2, 5));
      if (!raw) {
        consume(make, 2);
      }
      if (!raw && twists.contains(Twist.BYPRODUCTS) && random.nextBoolean()) {
        change(make, any(goods), 1);
      }
      change(make, good, raw ? 1 : between(1, 2));
      if (!tools.isEmpty() && random.nextInt(3) == 0) {
        use(make, any(tools));
      }
      if (raw && stamina != null) {
        make.causes(stamina.add(-1));
      }
      if (raw && way == 2 && twists.contains(Twist.DEPOSITS)) {
        IntFact left = domain.counter("left " + goods.size(), 0, cap);
        domain.initially(left.set(between(1, cap / 2)));
        make.causes(left.add(-1)).cost(1);
      }
    }
    goods.add(good);
  }

  private void addTool() {
    int life = twists.contains(Twist.WEAR) ? Math.max(2, cap / 3) : 1;
    IntFact tool = domain.counter("tool " + tools.size(), 0, life);
    String name = "craft " + tools.size();
    consume(domain.action(name).requires(somewhere()).causes(tool.set(life)).cost(3), 3);
    IntFact good = goods.get(random.nextInt(2));
    ActionBuilder work = domain.action("work " + tools.size()).requires(somewhere()).cost(2);
    if (twists.contains(Twist.BONUSES) && bag == null) {
      work.causes(good.addClamped(1), good.addClamped(2).when(tool.atLeast(1))).cost(4);
    } else {
      change(work, good, 2);
      use(work, tool);
    }
    tools.add(tool);
  }

  private void addMarket() {
    IntFact gold = domain.counter("gold", 0, 2 * cap);
    Condition market = somewhere();
    for (int i = 0; i < goods.size(); i++) {
      int price = Math.min(cap / 2, between(1, 1 + i));
      if (random.nextBoolean()) {
        change(
            domain.action("sell " + i).requires(market).causes(gold.add(price)), goods.get(i), -1);
      }
      if (random.nextInt(3) == 0) {
        change(
            domain.action("buy " + i).requires(market).causes(gold.add(-2 * price)),
            goods.get(i),
            1);
      }
    }
    IntFact tool = any(tools);
    domain.action("buy tool").requires(market).causes(gold.add(-cap / 2), tool.set(tool.max()));
  }

  private void addRoads() {
    int[] x = random.ints(at.size(), 0, 20).toArray();
    int[] y = random.ints(at.size(), 0, 20).toArray();
    IntFact water = twists.contains(Twist.THIRST) ? domain.counter("water", 0, 5) : null;
    if (water != null) {
      domain.initially(water.set(5));
      domain.action("drink").requires(somewhere()).causes(water.set(5));
    }
    for (int from = 0; from < at.size(); from++) {
      for (int to = 0; to < at.size(); to++) {
        if (from == to || (twists.contains(Twist.ROADS) && Math.abs(from - to) > 2)) {
          continue;
        }
        ActionBuilder go =
            domain
                .action("go " + from + " " + to)
                .requires(at.get(from).isTrue())
                .causes(at.get(from).set(false), at.get(to).set(true))
                .cost(1 + Math.abs(x[from] - x[to]) + Math.abs(y[from] - y[to]));
        if (water != null) {
          go.causes(water.add(-1));
        }
        if (twists.contains(Twist.GATE) && to == at.size() - 1) {
          go.requires(tools.get(0).atLeast(1));
        }
      }
    }
  }

  private void consume(ActionBuilder action, int most) {
    int first = random.nextInt(goods.size());
    int second = Math.max(0, goods.size() - between(1, 3));
    change(action, goods.get(first), -between(1, most));
    if (second != first) {
      change(action, goods.get(second), -between(1, most));
    }
  }

  private void change(ActionBuilder action, IntFact good, int amount) {
    action.causes(good.add(amount));
    if (bag != null) {
      action.causes(bag.add(amount));
    }
  }

  private void use(ActionBuilder action, IntFact tool) {
    if (twists.contains(Twist.WEAR)) {
      action.causes(tool.add(-1));
    } else {
      action.requires(tool.atLeast(1));
    }
  }

  private Condition somewhere() {
    return any(at).isTrue();
  }

  private <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private int between(int least, int most) {
    return least + random.nextInt(most - least + 1);
  }
}

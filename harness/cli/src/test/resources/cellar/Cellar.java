import static dev.replan.worlds.scene.Point.at;

import dev.replan.config.Setting;
import dev.replan.planning.Action;
import dev.replan.planning.IntFact;
import dev.replan.planning.MutableState;
import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import dev.replan.planning.TaskBuilder;
import dev.replan.worlds.Factor;
import dev.replan.worlds.Interference;
import dev.replan.worlds.Measure;
import dev.replan.worlds.Simulation;
import dev.replan.worlds.World;
import dev.replan.worlds.WorldKind;
import dev.replan.worlds.scene.Paint;
import dev.replan.worlds.scene.Scene;
import dev.replan.worlds.scene.Shape;
import dev.replan.worlds.scene.Sprite;
import java.util.List;

/** A plugin's world for the replay's tests. Water rises and a rat runs, seen from one step only. */
public final class Cellar implements WorldKind, World {
  private static final Factor LEAK = Factor.of("leak", 0, 9, "the water that comes in a second");
  private static final TaskBuilder DOMAIN = Task.builder("cellar");
  private static final IntFact X = DOMAIN.counter("x", 0, 3);
  private static final IntFact Y = DOMAIN.counter("y", 0, 1);
  private static final IntFact RAT = DOMAIN.counter("rat", 0, 3);
  private static final IntFact WATER = DOMAIN.counter("water", 0, 12);

  static {
    DOMAIN.action("wade").causes(X.add(1));
  }

  private static final Task TASK = DOMAIN.goal(X.is(3)).build();

  @Override
  public Scene scene() {
    return Scene.builder()
        .add(Shape.gauge(at(1.5, -1), 4, 0.5, WATER))
        .add(Shape.label(at(1.5, 1), "</script><b>deep</b>").when(WATER.atLeast(2).and(X.is(0))))
        .add(Sprite.of("rat", "r", Paint.BROWN).at(RAT, Y).scaled(0.5))
        .add(Sprite.agent().at(X, Y))
        .build();
  }

  @Override
  public String name() {
    return "cellar";
  }

  @Override
  public String kind() {
    return name();
  }

  @Override
  public String definition() {
    return name();
  }

  @Override
  public List<String> keys() {
    return List.of(name());
  }

  @Override
  public List<World> load(Setting entry, String className, long seed) {
    return List.of(this);
  }

  @Override
  public World restore(String name, String definition) {
    return this;
  }

  @Override
  public Task task() {
    return TASK;
  }

  @Override
  public List<Factor> factors() {
    return List.of(LEAK);
  }

  @Override
  public List<Measure> measures() {
    return List.of(new Measure("depth", "cm", "how high the water stood"));
  }

  @Override
  public Simulation start(Interference interference, long seed) {
    return new Flood((int) interference.level(LEAK));
  }

  private static final class Flood implements Simulation {
    private final MutableState state = TASK.initial().mutableCopy();
    private final MutableState observed = TASK.initial().mutableCopy();
    private final int leak;
    private int seconds;

    Flood(int leak) {
      this.leak = leak;
    }

    @Override
    public StateView state() {
      return state;
    }

    @Override
    public StateView observed() {
      return observed;
    }

    @Override
    public double nextChange() {
      return seconds + 1;
    }

    @Override
    public boolean change() {
      if (leak == LEAK.max()) {
        throw new IllegalStateException("no pump at /home/someone on pump.example");
      }
      state.set(RAT, ++seconds % 4).set(WATER, Math.min(WATER.max(), leak * seconds));
      return true;
    }

    @Override
    public Timing timing(Action action) {
      return new Timing(0, 2.25, 2.25);
    }

    @Override
    public void apply(Action action) {
      state.load(TASK.apply(action, state));
      observed.load(state.get(X) == 2 ? state : TASK.apply(action, observed));
    }

    @Override
    public Status status() {
      if (state.get(WATER) == WATER.max()) {
        return Status.LOST;
      }
      return TASK.goal().holds(state) ? Status.WON : Status.RUNNING;
    }

    @Override
    public double measure(Measure measure) {
      return state.get(WATER);
    }
  }
}

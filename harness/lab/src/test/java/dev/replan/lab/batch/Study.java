package dev.replan.lab.batch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.config.Setting;
import dev.replan.config.YamlFiles;
import dev.replan.lab.catalog.Catalog;
import dev.replan.lab.catalog.PlannerCatalog;
import dev.replan.lab.experiment.Experiment;
import dev.replan.lab.experiment.ExperimentReader;
import dev.replan.lab.shard.Shard;
import dev.replan.lab.store.RunStore;
import dev.replan.lab.store.Sitting;
import dev.replan.planning.Planner;
import dev.replan.worlds.Agent;
import dev.replan.worlds.Episode;
import dev.replan.worlds.World;
import dev.replan.worlds.WorldKind;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** An experiment file that a test edits and runs. */
public record Study(String text, Catalog catalog) {
  public static final Study SMALL =
      new Study(
          """
          name: study
          seed: 1
          repeats: 2
          worlds:
            - {class: a, generate: {size: 4x4, count: 2, buttons: 20, seed: 5}, timeout: 20s}
          interference: {delay: [0.5, 2], impact: 0.2, friendliness: [0.1, 0.6]}
          agents: [random, greedy, goap]
          """,
          Catalog.builtIn());

  public Study with(String old, String replacement) {
    assertThat(text).contains(old);
    return new Study(text.replace(old, replacement), catalog);
  }

  /** Adds an agent that does something, and then plays as Greedy. */
  public Study withAgent(String name, Consumer<Episode> first) {
    Agent greedy = catalog.agents().get("greedy");
    Map<String, Agent> agents = new HashMap<>(catalog.agents());
    agents.put(
        name,
        new Agent() {
          @Override
          public String name() {
            return name;
          }

          @Override
          public void run(Episode episode) {
            first.accept(episode);
            greedy.run(episode);
          }
        });
    Catalog more =
        new Catalog(catalog.planners(), agents, catalog.definitions(), catalog.worldKinds());
    return new Study(text, more).with("agents: [", "agents: [" + name + ", ");
  }

  public Study withPlanner(Planner planner) {
    PlannerCatalog planners = catalog.planners().with(planner);
    return new Study(
            text,
            new Catalog(planners, catalog.agents(), catalog.definitions(), catalog.worldKinds()))
        .with("agents: [", "agents: [" + planner.name() + ", ");
  }

  /** Adds a class named b of one world, which is a maze but for what {@code changes} answers. */
  public Study withWorld(Map<String, Object> changes) {
    World maze = SMALL.experiment().classes().get(0).worlds().get(0);
    World world =
        (World)
            Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {World.class},
                (proxy, method, arguments) -> {
                  Object answer = changes.get(method.getName());
                  if (answer instanceof Supplier<?> later) {
                    return later.get();
                  }
                  Object given = answer != null ? answer : method.invoke(maze, arguments);
                  return given == maze ? proxy : given;
                });
    List<WorldKind> kinds = new ArrayList<>(catalog.worldKinds());
    kinds.add(new OneWorld(world));
    return new Study(
            text, new Catalog(catalog.planners(), catalog.agents(), catalog.definitions(), kinds))
        .with("worlds:\n", "worlds:\n  - {class: b, one: yes, timeout: 21s}\n")
        .with("random, greedy, goap", "goap");
  }

  private record OneWorld(World world) implements WorldKind {
    @Override
    public String name() {
      return "one";
    }

    @Override
    public List<String> keys() {
      return List.of("one");
    }

    @Override
    public List<World> load(Setting entry, String className, long seed) {
      return List.of(world);
    }

    @Override
    public World restore(String name, String definition) {
      return world;
    }
  }

  /** Takes the maze's class out. */
  public Study withoutMazes() {
    return new Study(text.replaceAll(".*class: a.*\n", ""), catalog);
  }

  /** Returns a request with options: whether to retry errors, accept planners and rerun. */
  public RunRequest request(Path folder, boolean retry, boolean accept, boolean rerun) {
    return new RunRequest(
        experiment(), catalog, folder, Shard.WHOLE, Optional.empty(), retry, accept, rerun);
  }

  public Experiment experiment() {
    return new ExperimentReader(catalog).read(YamlFiles.parse(text, "study", Path.of("")), "study");
  }

  public RunRequest request(Path folder, Shard shard) {
    return new RunRequest(
        experiment(), catalog, folder, shard, Optional.empty(), false, false, false);
  }

  /** Returns how many episodes had to be run. */
  public long run(Path folder) throws Exception {
    return run(folder, Shard.WHOLE);
  }

  public long run(Path folder, Shard shard) throws Exception {
    return run(request(folder, shard));
  }

  public static long run(RunRequest request) throws Exception {
    AtomicLong ran = new AtomicLong();
    try (StoredRun run = StoredRun.open(request)) {
      run.execute(2, Sitting.start(Map.of()), ran::incrementAndGet);
      Results.export(run.store());
    }
    return ran.get();
  }

  /** Returns the rows of a run in a new folder. */
  public String clean(Path scratch) throws Exception {
    Path folder = Files.createTempDirectory(scratch, "clean");
    run(folder);
    return csv(folder);
  }

  public static Results results(Path folder) throws IOException {
    try (RunStore store = RunStore.open(folder)) {
      return Results.export(store);
    }
  }

  public static String csv(Path folder) throws IOException {
    results(folder);
    return Files.readString(folder.resolve(EpisodesCsv.FILE_NAME));
  }

  public static void sql(Path folder, String statement) throws SQLException {
    try (Connection connection =
        DriverManager.getConnection("jdbc:sqlite:" + folder.resolve(RunStore.FILE_NAME))) {
      connection.createStatement().executeUpdate(statement);
    }
  }
}

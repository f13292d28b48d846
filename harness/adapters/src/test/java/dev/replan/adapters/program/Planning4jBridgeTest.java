package dev.replan.adapters.program;

import static dev.replan.adapters.program.Fixtures.words;
import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.adapters.internal.SmallTasks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the bridge against a stand-in that has only the signatures which the bridge calls. */
class Planning4jBridgeTest {
  private static final String ROOT = "package cz.cuni.amis.planning4j; import java.util.*;\n";
  private static final Map<String, String> SOURCES =
      Map.of(
          "IPlanner",
          ROOT
              + "public interface IPlanner { IPlanningResult plan(String d); Class<?> getDomainClass(); }",
          "IPlanningResult",
          ROOT + "public record IPlanningResult(boolean isSuccess, List<?> getPlan) {}",
          "ActionDescription",
          ROOT + "public record ActionDescription(String getName, List<String> getParameters) {}",
          "Planning4JUtils",
          """
          package cz.cuni.amis.planning4j.utils;
          import cz.cuni.amis.planning4j.*;
          public class Planning4JUtils {
            public static Object planPDDL(IPlanner planner, String domain, String problem) {
              return planner.plan(domain);
            }
          }
          """,
          "Mine",
          ROOT
              + """
              public class Mine implements IPlanner {
                public Class<?> getDomainClass() { return String.class; }
                public IPlanningResult plan(String domain) {
                  if (domain.contains("go-3")) throw new IllegalStateException("too far");
                  var steps = List.of(new ActionDescription("GO_1", List.of()));
                  return new IPlanningResult(!domain.contains("go-2"), steps);
                }
              }
              """);

  @TempDir static Path folder;

  @BeforeAll
  static void buildJar() throws IOException {
    String classes = folder.resolve("classes").toString();
    List<String> arguments = new ArrayList<>(List.of("-proc:none", "-d", classes));
    for (Map.Entry<String, String> source : SOURCES.entrySet()) {
      Path file = folder.resolve(source.getKey() + ".java");
      arguments.add(Files.writeString(file, source.getValue()).toString());
    }
    run("javac", arguments.toArray(String[]::new));
    run("jar", "cf", folder.resolve("all.jar").toString(), "-C", classes, ".");
  }

  @Test
  void runsTheUsersOwnClass() {
    String entry = "{planning4j: ., class: cz.cuni.amis.planning4j.Mine}";
    assertThat(answer(entry, 1)).isEqualTo("solved [go 1]");
    assertThat(answer(entry, 2)).startsWith("failed: the program left no plan");
    assertThat(answer(entry, 3)).startsWith("failed: Planning4J: ").contains("too far");
  }

  @Test
  void keepsTheUsersOwnClassAlive() {
    ProgramPlanner planner =
        Fixtures.define(
            folder, "{planning4j: ., class: cz.cuni.amis.planning4j.Mine, alive: true}");
    try {
      assertThat(words(Fixtures.solve(planner, SmallTasks.corridor(1)))).isEqualTo("solved [go 1]");
      assertThat(words(Fixtures.solve(planner, SmallTasks.corridor(2)))).startsWith("gave up");
      assertThat(words(Fixtures.solve(planner, SmallTasks.corridor(3)))).contains("too far");
    } finally {
      planner.stop();
    }
  }

  @Test
  void saysWhatIsMissing() {
    assertThat(answer("{planning4j: ., class: my.Other}", 1)).contains("holds the class my.Other");
    assertThat(Fixtures.define(folder, "{planning4j: nowhere, pack: Blackbox}").missing())
        .hasValueSatisfying(fault -> assertThat(fault).contains("nowhere holds no jars"));
  }

  private static String answer(String entry, int steps) {
    return words(Fixtures.solve(Fixtures.define(folder, entry), SmallTasks.corridor(steps)));
  }

  private static void run(String tool, String... arguments) {
    assertThat(ToolProvider.findFirst(tool).orElseThrow().run(System.out, System.err, arguments))
        .isZero();
  }
}

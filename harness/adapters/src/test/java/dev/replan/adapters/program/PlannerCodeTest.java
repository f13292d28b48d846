package dev.replan.adapters.program;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@DisabledOnOs(OS.WINDOWS)
class PlannerCodeTest {
  @TempDir Path folder;

  @BeforeEach
  void writePlanners() throws IOException {
    write(
        "main.py", "import search, tools.costs\n# see plot\nopen('runs/main.log', 'a')\nf('runs')");
    write("search.py", "from heuristic import estimate");
    write("heuristic.py", "subprocess.run(['solver', task])");
    write("tools/costs.py", "");
    write("plot.py", "import main");
    write(
        "wrapper", "#!/bin/sh\n. \"${0%/*}/lib.sh\"\nexec \"$(dirname \"$0\")/build/real\" \"$@\"");
    write("lib.sh", "");
    write("build/real", "\177ELF");
    write("on-path", "#!/bin/sh\nexec solver \"$@\"");
    write("bin/solver", "\177ELF");
    write("runs/a/runs.sqlite", "");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          [sh, main.py]                      | main.py           | true
          [sh, main.py]                      | search.py         | true
          [sh, main.py]                      | heuristic.py      | true
          [sh, main.py]                      | tools/costs.py    | true
          [sh, main.py]                      | bin/solver        | true
          [sh, main.py]                      | plot.py           | false
          [sh, main.py]                      | search.md         | false
          [sh, main.py]                      | tools/README.md   | false
          [sh, main.py]                      | tools/__pycache__/costs.pyc | false
          [sh, main.py]                      | runs/main.log     | false
          [sh, main.py]                      | runs/a/slurm/job.sh | false
          [sh, main.py]                      | runs/b/failed-calls/repeat.sh | false
          [./wrapper]                        | build/real        | true
          [./wrapper]                        | lib.sh            | true
          [./wrapper]                        | main.py           | false
          [sh, -c, 'echo no solver']         | bin/solver        | false
          [./on-path]                        | bin/solver        | true
          [sh, -c, 'cd {here} && ./wrapper'] | build/real        | true
          [./build/real, 10, solver]         | bin/solver        | true
          [./build/real, -m, search]         | heuristic.py      | true
          [./build/real, -cp, ./tools, Main] | tools/Main.class  | true
          """)
  void coversWhatACallRunsAndNothingElse(String command, String edited, boolean matters)
      throws IOException {
    String variables =
        "{PATH: '{here}/bin'" + (command.contains("-m") ? ", PYTHONPATH: '{here}'}" : "}");
    ProgramPlanner planner =
        Fixtures.define(folder, "{command: " + command + ", environment: " + variables + "}");
    Map<String, String> before = planner.checksums();
    write(edited, "\nx = 1\n");
    assertThat(!planner.checksums().equals(before)).as("a change of %s", before).isEqualTo(matters);
    assertThat(before.toString()).doesNotContain(folder.toString());
  }

  private void write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    Files.writeString(file, text, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    file.toFile().setExecutable(true);
  }
}

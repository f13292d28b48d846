package dev.replan.planning;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Compiles each Java block of the library's pages, and compares its output with the next block. */
class DocsExamplesTest {
  private static final Pattern EXAMPLE =
      Pattern.compile("```java\n([^`]*?public class (\\w+)[^`]*)```\\s*```text\n([^`]*)```");

  @TempDir Path folder;

  private static String page(String name) throws IOException {
    Path file = Path.of(System.getProperty("replan.root"), "docs", name);
    return Files.readString(file).replace("\r\n", "\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "embedding.md",
        "goap.md",
        "agent-runtime.md",
        "htn.md",
        "targets.md",
        "saving.md"
      })
  void everyExamplePrintsWhatThePageSays(String name) throws Exception {
    String page = page(name);
    List<MatchResult> examples = EXAMPLE.matcher(page).results().toList();
    assertThat(examples).isNotEmpty().hasSize(page.split("```java").length - 1);
    for (MatchResult example : examples) {
      compile(example.group(2), example.group(1));
      assertThat(run(example.group(2))).isEqualToNormalizingNewlines(example.group(3));
    }
  }

  @Test
  void theFirstExampleIsShort() throws IOException {
    MatchResult first = EXAMPLE.matcher(page("embedding.md")).results().findFirst().orElseThrow();
    assertThat(first.group(1).lines()).hasSizeLessThanOrEqualTo(30);
  }

  private void compile(String name, String source) throws Exception {
    Path file = Files.writeString(folder.resolve(name + ".java"), source);
    Path library = Path.of(Task.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(null, null, errors, "-proc:none", "-cp", library.toString(), file.toString());
    assertThat(status).as(errors.toString(UTF_8)).isZero();
  }

  private String run(String name) throws Exception {
    PrintStream console = System.out;
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    URL[] classes = {folder.toUri().toURL()};
    try (URLClassLoader loader = new URLClassLoader(classes, Task.class.getClassLoader())) {
      System.setOut(new PrintStream(output, true, UTF_8));
      loader.loadClass(name).getMethod("main", String[].class).invoke(null, (Object) new String[0]);
    } finally {
      System.setOut(console);
    }
    return output.toString(UTF_8);
  }
}

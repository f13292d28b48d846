package dev.replan.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;

/** One run of the command inside the test's process. */
record Invocation(int exit, String out, String err) {
  static final Path ROOT = Path.of(System.getProperty("replan.root"));
  private static final Pattern KEPT_CALLS =
      Pattern.compile("files kept in (.*?replan-failed-calls-\\d+)");

  static Invocation replan(Object... args) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    String[] words = Arrays.stream(args).map(String::valueOf).toArray(String[]::new);
    int exit = Main.run(new PrintWriter(out), new PrintWriter(err), words);
    return new Invocation(exit, out.toString(), err.toString());
  }

  /** Deletes the temporary folder of failed calls that the output names. */
  Invocation withoutFailedCalls() throws IOException {
    Matcher kept = KEPT_CALLS.matcher(out + err);
    assertThat(kept.find()).as("a folder of failed calls in %s", this).isTrue();
    assertThat(Path.of(kept.group(1))).isNotEmptyDirectory();
    FileUtils.deleteDirectory(new File(kept.group(1)));
    return this;
  }
}

package dev.replan.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Arrays;

/** One run of the command inside the test's process. */
record Invocation(int exit, String out, String err) {
  static final Path ROOT = Path.of(System.getProperty("replan.root"));

  static Invocation replan(Object... args) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    String[] words = Arrays.stream(args).map(String::valueOf).toArray(String[]::new);
    int exit = Main.run(new PrintWriter(out), new PrintWriter(err), words);
    return new Invocation(exit, out.toString(), err.toString());
  }
}

package dev.replan.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.ToolProvider;

/**
 * A plugin whose agent stands still, unless a system property makes it slow, stuck, broken or
 * quitting.
 */
final class TroubledPlugin {
  static final String PROPERTY = "troubled";

  private static final String SOURCE =
      """
      public class Troubled implements dev.replan.worlds.Agent {
        private int episodes;

        public String name() {
          return "troubled";
        }

        public void run(dev.replan.worlds.Episode episode) {
          switch (System.getProperty("troubled", "")) {
            case "broken" -> throw new IllegalStateException("out of order");
            case "slow" -> java.util.concurrent.locks.LockSupport.parkNanos(50_000_000);
            case "quitting" -> {
              if (++episodes > 3) {
                System.exit(0);
              }
            }
            case "stuck" -> {
              if (++episodes > 3) {
                // No interruption ends this wait.
                new java.util.concurrent.CompletableFuture<>().join();
              }
            }
          }
        }
      }
      """;

  private TroubledPlugin() {}

  static Path compileInto(Path folder) throws IOException {
    Path source =
        Files.writeString(Files.createDirectories(folder).resolve("Troubled.java"), SOURCE);
    String classPath = System.getProperty("java.class.path");
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", "-cp", classPath, source.toString()))
        .isZero();
    return folder;
  }
}

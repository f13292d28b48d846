package dev.replan.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;

/** This module's test class path holds everything that the command runs with. */
class ClassPathTest {
  @Test
  void hasPddl4jButNothingOfLog4jCore() throws IOException {
    List<String> files = new ArrayList<>();
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator)) {
      if (!entry.isEmpty()) {
        files.addAll(contents(Path.of(entry)));
      }
    }
    assertThat(files.stream().filter(name -> name.endsWith("pddl4j/parser/lexer/Lexer.class")))
        .hasSize(1);
    assertThat(files.stream().filter(name -> name.matches(".*(log4j/core/|JndiLookup).*")))
        .isEmpty();
  }

  private static List<String> contents(Path entry) throws IOException {
    if (Files.isRegularFile(entry)) {
      try (ZipFile jar = new ZipFile(entry.toFile())) {
        return jar.stream().map(ZipEntry::getName).toList();
      }
    }
    try (Stream<Path> paths = Files.exists(entry) ? Files.walk(entry) : Stream.of()) {
      return paths.map(path -> path.toString().replace('\\', '/')).toList();
    }
  }
}

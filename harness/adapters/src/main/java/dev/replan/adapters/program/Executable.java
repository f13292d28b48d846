package dev.replan.adapters.program;

import dev.replan.adapters.internal.process.SearchPath;
import dev.replan.config.TextFiles;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The file that a command starts.
 *
 * @param name what the definition calls it
 * @param file where it is or should be; nothing if a search by name did not find it
 * @param advice what to tell the user if there is no file
 */
record Executable(String name, Optional<Path> file, String advice) {
  private static final String LOADER_32_BIT = "/lib/ld-linux.so.2";
  private static final Pattern INTERPRETER = Pattern.compile("#![ \\t]*(/\\S+)([^\\n]*)");

  static Executable at(Path file) {
    Path windows = Path.of(file + ".exe");
    Path absolute =
        (Files.notExists(file) && Files.exists(windows) ? windows : file).toAbsolutePath();
    return new Executable("" + absolute, Optional.of(absolute), "");
  }

  /** Looks for the first of a program's usual names. */
  static Executable named(List<String> names, SearchPath path, String advice) {
    Optional<Path> found = names.stream().flatMap(name -> path.find(name).stream()).findFirst();
    String fault = "no program named " + String.join(" or ", names) + " is on PATH or installed. ";
    return new Executable(names.get(0), found, fault + advice);
  }

  static Executable absent(String advice) {
    return new Executable("java", Optional.empty(), advice);
  }

  /** Returns the words that start a JVM which writes no file outside its working folder. */
  static List<String> java() {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    return List.of(java, "-XX:-UsePerfData", "-XX:+UseSerialGC", "-Djava.io.tmpdir=.");
  }

  /** Returns a new list of the words that stand before the arguments. */
  List<String> launcher() {
    List<String> words = new ArrayList<>();
    if (isJar()) {
      words.addAll(java());
      words.add("-jar");
    }
    words.add(file.map(Path::toString).orElse(name));
    return words;
  }

  /** Says why the program cannot start and what to do, or nothing if it can. */
  Optional<String> missing() {
    if (file.isEmpty()) {
      return Optional.of(advice);
    }
    Path program = file.get();
    if (!Files.isRegularFile(program)) {
      return Optional.of(program + (Files.exists(program) ? " is not a file" : " does not exist"));
    }
    if (isJar()) {
      return Optional.empty();
    }
    if (!Files.isExecutable(program)) {
      return Optional.of(program + " is not executable; allow it with chmod +x");
    }
    try (InputStream in = Files.newInputStream(program)) {
      String head = new String(in.readNBytes(4096), StandardCharsets.UTF_8);
      return missingInterpreter(head).map(fault -> program + fault);
    } catch (IOException e) {
      return Optional.of(program + ": " + TextFiles.reason(e));
    }
  }

  private boolean isJar() {
    return name.endsWith(".jar");
  }

  /** The system reports each of these faults as "no such file", though the program is there. */
  private static Optional<String> missingInterpreter(String head) {
    Matcher script = INTERPRETER.matcher(head);
    if (script.lookingAt() && script.group(2).endsWith("\r")) {
      return Optional.of(" has Windows line ends, so it cannot start; save it with LF line ends");
    }
    if (script.lookingAt() && !new File(script.group(1)).exists()) {
      return Optional.of(" needs the interpreter " + script.group(1) + ", which does not exist");
    }
    if (head.startsWith("\uFEFF#!")) {
      return Optional.of(" starts with a byte-order mark, so it cannot start; save it without one");
    }
    if (head.startsWith("\177ELF")
        && head.contains(LOADER_32_BIT)
        && !Files.exists(Path.of(LOADER_32_BIT))) {
      return Optional.of(" is a 32-bit program; on Debian, install libc6-i386 and lib32stdc++6");
    }
    return Optional.empty();
  }
}

package dev.replan.adapters.program;

import dev.replan.adapters.internal.process.SearchPath;
import dev.replan.config.Names;
import dev.replan.config.Setting;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the keys of a definition that say what to run. */
final class CommandReader {
  static final List<String> KEYS =
      List.of(
          "command",
          "program",
          "also-named",
          "ground-arguments",
          "environment",
          "files",
          "install");

  private static final List<String> PLACEHOLDERS = List.of("domain", "problem", "plan", "here");

  /** A shell's ${name} is none. */
  private static final Pattern PLACEHOLDER = Pattern.compile("(?<!\\$)\\{([a-zA-Z]{3,})}");

  private static final Pattern SOURCE_FILE =
      Pattern.compile("(?i).*\\.(py|sh|bash|jar|java|js|mjs|rb|pl|lua|jl|r|lisp|exe|dll)");

  private final Map<String, Setting> keys;
  private final SearchPath path;
  private final List<Path> files = new ArrayList<>();

  /** {@code keys} must hold {@code command}. */
  CommandReader(Map<String, Setting> keys, SearchPath path) {
    this.keys = keys;
    this.path = path;
  }

  /** Reads the command of a program that stays alive, and so is given no files. */
  Command readLiving(String name) {
    Setting command = Objects.requireNonNull(keys.get("command"));
    if (!command.isList() || command.items().isEmpty()) {
      throw command.error(
          "expected a list of words, as in [python3, mine.py]; no shell splits a command");
    }
    for (Setting word : command.items()) {
      if (!Command.fill(word(word)).equals(word(word))) {
        throw word.error(
            "a program that stays alive gets its tasks on standard input, not in files");
      }
    }
    // An interpreter's script is as much the program as the interpreter is.
    command.items().stream()
        .skip(1)
        .limit(1)
        .filter(word -> SOURCE_FILE.matcher(word(word)).matches() && !word(word).startsWith("-"))
        .map(word -> locate(word, word(word)))
        .filter(Files::notExists)
        .forEach(files::add);
    return read(name);
  }

  Command read(String name) {
    Setting command = Objects.requireNonNull(keys.get("command"));
    if (!command.isList() || command.items().isEmpty()) {
      throw command.error(
          "expected a list of words, as in [./my-planner, \"{domain}\", \"{problem}\", \"{plan}\"]"
              + "; no shell splits a command");
    }
    List<Setting> words = command.items();
    items("files").forEach(file -> files.add(locate(file, word(file))));
    return new Command(
        executable(name, keys.getOrDefault("program", words.get(0))),
        words.stream().skip(1).map(this::argument).toList(),
        items("ground-arguments").stream().map(this::argument).toList(),
        variables(keys),
        List.copyOf(files));
  }

  static Map<String, String> variables(Map<String, Setting> keys) {
    Map<String, String> variables = new TreeMap<>();
    Setting environment = keys.get("environment");
    if (environment != null) {
      environment
          .entries()
          .forEach(
              (name, value) -> {
                if (!name.matches("[A-Za-z_]\\w*")) {
                  throw value.error("this cannot be the name of a variable");
                }
                variables.put(name, word(value));
              });
    }
    return variables;
  }

  /** Returns a word with {@code {here}} filled in and its other placeholders checked. */
  static String word(Setting word) {
    if (word.isMapping()) {
      throw word.error("YAML needs quotes around a placeholder, as in \"{domain}\"");
    }
    if (word.text().contains("\0")) {
      throw word.error("a program cannot be given a NUL character");
    }
    Matcher placeholder = PLACEHOLDER.matcher(word.text());
    while (placeholder.find()) {
      if (!PLACEHOLDERS.contains(placeholder.group(1))) {
        throw word.error(Names.unknown("placeholder", placeholder.group(1), PLACEHOLDERS));
      }
    }
    return word.text().replace("{here}", word.folder().toAbsolutePath().toString());
  }

  private List<Setting> items(String key) {
    return Optional.ofNullable(keys.get(key)).map(Setting::items).orElse(List.of());
  }

  private Executable executable(String planner, Setting program) {
    String word = word(program);
    if (word.isBlank()) {
      throw program.error("the program has no name");
    }
    if (word.contains("/") || word.contains(File.separator) || word.endsWith(".jar")) {
      return Executable.at(locate(program, word));
    }
    List<String> names = new ArrayList<>(List.of(word));
    if (!keys.containsKey("program")) {
      items("also-named").forEach(other -> names.add(word(other)));
    }
    Setting install = keys.get("install");
    String advice =
        install == null
            ? "For a program beside the file that defines it, write ./" + word
            : install.text().strip()
                + " To use a copy elsewhere, set 'planners: {"
                + planner
                + ": {program: PATH}}' in the experiment or a --config file.";
    return Executable.named(names, path, advice);
  }

  /**
   * A call runs in a folder of its own, so a word that names a script, or starts with ./ and exists
   * beside the definition, gets its full path. Other words may name files that the program writes.
   */
  private String argument(Setting setting) {
    String word = word(setting);
    boolean relative = word.startsWith("./") || word.startsWith("../");
    boolean pathLike = word.contains("/") || SOURCE_FILE.matcher(word).matches();
    if (pathLike && !word.equals("./")) {
      Path file = locate(setting, word);
      if (Files.isRegularFile(file)) {
        // Only code gets a checksum: a log that the program appends to would stop every resume.
        if (Files.isExecutable(file) || SOURCE_FILE.matcher(word).matches()) {
          files.add(file);
        }
        return file.toString();
      }
      if (relative && Files.isDirectory(file)) {
        return file.toString();
      }
    }
    return word;
  }

  private static Path locate(Setting setting, String word) {
    String home =
        word.startsWith("~/") ? System.getProperty("user.home") + word.substring(1) : word;
    return setting.parse(
        text -> setting.folder().resolve(home.replaceFirst("^\\./+", "")).toAbsolutePath());
  }
}

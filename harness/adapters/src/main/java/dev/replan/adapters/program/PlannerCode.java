package dev.replan.adapters.program;

import dev.replan.adapters.internal.process.SearchPath;
import dev.replan.adapters.program.Mentions.Mention;
import dev.replan.config.Checksums;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/**
 * Finds the code that a command runs: the files that it names, and then, script by script, the
 * modules, folders and programs that those mention. Code that merely lies beside them, such as
 * another planner, does not count.
 */
final class PlannerCode {
  /** A script's {@code echo} and {@code grep} belong to the system, not to the planner. */
  private static final Set<Path> SYSTEM =
      Set.of(Path.of("/bin"), Path.of("/usr/bin"), Path.of("/sbin"), Path.of("/usr/sbin"));

  /** Text to follow, with the folders in which its words are looked for. */
  private record Script(String text, Set<Path> roots, boolean shell) {}

  private final SearchPath path;
  private final Map<String, String> checksums = new TreeMap<>();
  private final Set<Path> counted = new HashSet<>();
  private final Deque<Script> unread = new ArrayDeque<>();
  private final Map<Path, Map<String, List<Path>>> entriesByStem = new HashMap<>();

  private PlannerCode(SearchPath path) {
    this.path = path;
  }

  /** Returns a checksum by the name of each file, and one for all the code in each folder. */
  static Map<String, String> checksums(Command command) {
    return checksums(command, Set.of());
  }

  /** Also looks for modules in some folders, such as the one that the program runs in. */
  static Map<String, String> checksums(Command command, Set<Path> folders) {
    Optional<String> ownPath = Optional.ofNullable(command.variables().get("PATH"));
    PlannerCode code =
        new PlannerCode(
            ownPath.map(text -> new SearchPath(paths(text))).orElseGet(SearchPath::system));
    Set<Path> roots = new LinkedHashSet<>(folders);
    for (Map.Entry<String, String> variable : command.variables().entrySet()) {
      List<Path> named = variable.getKey().equals("PATH") ? List.of() : paths(variable.getValue());
      named.stream().filter(Files::isDirectory).forEach(roots::add);
      named.stream().filter(CodeFiles::isCode).forEach(file -> code.add(file, roots));
    }
    Stream.concat(command.executable().file().stream(), command.files().stream())
        .filter(Files::isRegularFile)
        .forEach(file -> code.addFile(file, roots, Checksums::of));
    code.addClassPath(command);
    code.followArguments(command, roots);
    while (!code.unread.isEmpty()) {
      code.follow(code.unread.remove());
    }
    return code.checksums;
  }

  private void addClassPath(Command command) {
    List<String> words = command.arguments();
    List<Path> entries = new ArrayList<>(paths(command.variables().getOrDefault("CLASSPATH", "")));
    for (int i = 1; i < words.size(); i++) {
      if (words.get(i - 1).matches("-cp|-classpath|--class-path")) {
        entries.addAll(paths(words.get(i).replace("/*", "")));
      }
    }
    // Planning4J's bridge runs from Replan's own classes, which have a fingerprint of their own.
    List<Path> own = paths(System.getProperty("java.class.path"));
    entries.stream().filter(entry -> !own.contains(entry)).forEach(entry -> add(entry, Set.of()));
  }

  /** The arguments may hold a script, as with {@code sh -c}, or name a module or a program. */
  private void followArguments(Command command, Set<Path> roots) {
    List<String> words = command.arguments();
    Set<Path> places = new LinkedHashSet<>(roots);
    command.executable().file().ifPresent(file -> places.addAll(sitePackages(file)));
    boolean runsScript =
        command.files().stream().anyMatch(file -> !CodeFiles.script(file).isEmpty());
    if (!runsScript) {
      words.stream()
          .flatMap(word -> paths(word).stream())
          .filter(Files::isDirectory)
          .forEach(places::add);
    }
    for (int i = 0; i < words.size(); i++) {
      String word = words.get(i).replaceAll("\\{\\w+}", " ");
      if (i > 0 && words.get(i - 1).equals("-m")) {
        unread.add(new Script("import " + word, places, false));
      } else if (!word.contains(File.pathSeparator + "/") && word.strip().contains(" ")) {
        unread.add(new Script(word, places, true));
      } else if (!runsScript && word.matches("[\\w.-]+")) {
        unread.add(new Script(word, Set.of(), true));
      }
    }
  }

  private void follow(Script script) {
    List<Mention> mentions = Mentions.in(script.text());
    Set<Path> roots = new LinkedHashSet<>(script.roots());
    for (Mention mention : mentions) {
      for (Path named : paths(mention.word())) {
        roots.addAll(sitePackages(named));
        if (Files.isDirectory(named) && named.getNameCount() > 1 && !SYSTEM.contains(named)) {
          roots.add(named);
        }
      }
    }
    for (Mention mention : mentions) {
      List<Path> absolute = paths(mention.word()).stream().filter(Files::exists).toList();
      List<Path> found = new ArrayList<>(absolute.stream().filter(CodeFiles::isCode).toList());
      if (absolute.isEmpty()) {
        roots.forEach(root -> found.addAll(lookUp(mention, root)));
        if (mention.command()
            && !mention.word().contains("/")
            && (script.shell() || mention.handsOver())) {
          path.find(mention.word())
              .filter(program -> !isSystemTool(program, mention))
              .ifPresent(found::add);
        }
      }
      found.forEach(next -> add(next, script.roots()));
    }
  }

  private static boolean isSystemTool(Path program, Mention mention) {
    return SYSTEM.contains(program.getParent())
        && (!mention.handsOver() || mention.word().matches("echo|printf|test|dirname|env"));
  }

  /** A path may start with a variable, so every end of it is tried. */
  private List<Path> lookUp(Mention mention, Path root) {
    List<Path> found = new ArrayList<>();
    String word = mention.word();
    for (int from = 0; from >= 0; from = word.indexOf('/', from + 1)) {
      String end = word.substring(from).replaceAll("^/+|/+$", "");
      if (!end.matches("(.*/)?\\.*")) {
        for (Path file : paths(root + "/" + end)) {
          found.add(file);
          Optional.ofNullable(file.getParent())
              .ifPresent(folder -> found.addAll(named(folder, "" + file.getFileName())));
        }
      }
    }
    found.addAll(named(root, word.replaceFirst("^\\.+", "")));
    return found.stream()
        .filter(file -> Files.isDirectory(file) ? mention.pointed() : CodeFiles.isCode(file))
        .map(Path::normalize)
        .filter(file -> !root.startsWith(file))
        .toList();
  }

  /** Returns what a word such as {@code search} or {@code search.astar} may name in a folder. */
  private List<Path> named(Path folder, String word) {
    return entriesByStem
        .computeIfAbsent(
            folder,
            key ->
                CodeFiles.entries(key).stream()
                    .collect(Collectors.groupingBy(entry -> stem("" + entry.getFileName()))))
        .getOrDefault(stem(word), List.of());
  }

  private void add(Path found, Set<Path> roots) {
    if (Files.isDirectory(found)) {
      List<Path> files =
          CodeFiles.below(found).stream().filter(file -> count(file, roots)).toList();
      if (!files.isEmpty()) {
        String listing =
            files.stream()
                .map(file -> found.relativize(file) + " " + CodeFiles.checksum(file))
                .collect(Collectors.joining("\n"));
        checksums.merge(found.getFileName() + "/", Checksums.of(listing), String::concat);
      }
    } else if (CodeFiles.isCode(found)) {
      addFile(found, roots, CodeFiles::checksum);
    }
  }

  private void addFile(Path file, Set<Path> roots, Function<Path, String> checksum) {
    if (count(file, roots)) {
      checksums.merge("" + file.getFileName(), checksum.apply(file), String::concat);
    }
  }

  /** Returns whether a file is new, and if it is a script puts it on the list to follow. */
  private boolean count(Path file, Set<Path> inherited) {
    Path real = real(file);
    if (!counted.add(real)) {
      return false;
    }
    // Installed libraries mention so many others that following them would take minutes.
    String text = isInstalled(real) ? "" : CodeFiles.script(real);
    if (!text.isEmpty()) {
      Set<Path> roots = new LinkedHashSet<>(inherited);
      Optional.ofNullable(real.getParent())
          .filter(home -> !SYSTEM.contains(home))
          .ifPresent(roots::add);
      boolean shell =
          text.lines().limit(1).anyMatch(line -> line.matches("#!.*sh\\b.*"))
              || real.toString().endsWith("sh");
      // The first line may name the interpreter of a virtual environment, and so its packages.
      unread.add(new Script(text.replaceFirst("^#!(?=\\S*python)", ""), roots, shell));
    }
    return true;
  }

  private static boolean isInstalled(Path file) {
    return StreamSupport.stream(file.spliterator(), false)
        .anyMatch(name -> name.toString().matches("(site|dist)-packages|node_modules"));
  }

  /** Returns where the packages of a program in a Python virtual environment are. */
  private static List<Path> sitePackages(Path program) {
    Path home = Optional.ofNullable(program.getParent()).map(Path::getParent).orElse(program);
    return Files.exists(home.resolve("pyvenv.cfg"))
        ? CodeFiles.entries(home.resolve("lib")).stream()
            .map(version -> version.resolve("site-packages"))
            .toList()
        : List.of();
  }

  /** Returns the absolute paths in a list such as {@code PATH}. */
  private static List<Path> paths(String list) {
    try {
      return Arrays.stream(list.split(File.pathSeparator))
          .map(Path::of)
          .filter(Path::isAbsolute)
          .toList();
    } catch (InvalidPathException noPath) {
      return List.of();
    }
  }

  private static String stem(String name) {
    return name.replaceFirst("(?<=.)\\..*", "");
  }

  private static Path real(Path file) {
    try {
      return file.toRealPath();
    } catch (IOException gone) {
      return file;
    }
  }
}

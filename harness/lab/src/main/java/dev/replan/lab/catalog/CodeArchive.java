package dev.replan.lab.catalog;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipFile;

/** The files of a jar or a folder of classes that can bear on what its code does. */
final class CodeArchive {
  private static final String CLASS = ".class";

  /** Documents, sources, what a build tool adds, and hidden files. */
  private static final Pattern INERT =
      Pattern.compile(
          "(?i)(.*/)?(\\..*|(readme|license|notice|changelog)([.-][^/]*)?(?<!\\.class)|[^/]*\\.(md|adoc|rst|java|kt|scala|log))"
              + "|META-INF/(?!services/|versions/).*");

  private static final Pattern EXPERIMENT = Pattern.compile("(?ms)(?=.*^worlds:)(?=.*^agents:).*");

  /** Searching for more names than this takes longer than the answer is worth. */
  private static final int MOST_CLASSES_SEARCHED = 200;

  private final Path root;

  /** The CRC-32 and size of each file, by name. A jar lists these, so it need not be unpacked. */
  private final SortedMap<String, String> sums = new TreeMap<>();

  /** Reads the files whose names are wanted. */
  CodeArchive(Path root, Predicate<String> wanted) {
    this.root = root;
    Predicate<String> telling = wanted.and(name -> !INERT.matcher(name).matches());
    try {
      if (Files.isDirectory(root)) {
        addFolder(telling);
      } else {
        addJar(telling);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    sums.keySet()
        .removeIf(
            name ->
                name.matches(".*\\.ya?ml") && EXPERIMENT.matcher(text(List.of(name))).matches());
  }

  Map<String, String> sums() {
    return sums;
  }

  /**
   * Returns whether this code may use another's: it names one of its classes, or that cannot be
   * told.
   */
  boolean mayUse(CodeArchive other) {
    List<String> theirs = other.classes();
    if (theirs.isEmpty()
        || Math.max(theirs.size(), classes().size()) > MOST_CLASSES_SEARCHED
        || other.providesServices()) {
      return true;
    }
    String ours = text(classes());
    // A class file holds a name after two bytes for its length.
    return theirs.stream()
        .map(name -> name.substring(0, name.length() - CLASS.length()))
        .anyMatch(
            name ->
                ours.contains("\0" + (char) name.length() + name)
                    || ours.contains("\0" + (char) name.length() + name.replace('/', '.')));
  }

  private boolean providesServices() {
    return sums.keySet().stream()
        .anyMatch(name -> name.matches("META-INF/services/(?!dev\\.replan\\.).*"));
  }

  private List<String> classes() {
    return sums.keySet().stream().filter(name -> name.endsWith(CLASS)).toList();
  }

  private void addJar(Predicate<String> telling) throws IOException {
    try (ZipFile jar = new ZipFile(root.toFile())) {
      jar.stream()
          .filter(entry -> !entry.isDirectory() && telling.test(entry.getName()))
          .forEach(entry -> sums.put(entry.getName(), entry.getCrc() + " " + entry.getSize()));
    }
  }

  private void addFolder(Predicate<String> telling) throws IOException {
    List<String> names;
    try (Stream<Path> walk = Files.walk(root.toRealPath())) {
      Path real = root.toRealPath();
      names =
          walk.filter(Files::isRegularFile)
              .map(file -> real.relativize(file).toString().replace('\\', '/'))
              .toList();
    }
    // Results may be written among the classes, and a run's folder is marked by its lock.
    List<String> runs =
        names.stream()
            .filter(name -> name.endsWith("/.lock"))
            .map(name -> name.replaceFirst("\\.lock$", ""))
            .toList();
    Predicate<String> counts = telling.and(name -> runs.stream().noneMatch(name::startsWith));
    if (Path.of("").toRealPath().startsWith(root.toRealPath())) {
      // The folder that one works in holds anything, so a file counts only if the code names it.
      String code = text(names.stream().filter(name -> name.endsWith(CLASS)).toList());
      counts =
          counts.and(
              name ->
                  name.endsWith(CLASS)
                      || name.startsWith("META-INF/")
                      || (name.contains(".")
                          && code.contains(name.substring(name.lastIndexOf('/') + 1))));
    }
    for (String name : names.stream().filter(counts).toList()) {
      try (var in = new CheckedInputStream(Files.newInputStream(root.resolve(name)), new CRC32())) {
        long size = in.transferTo(OutputStream.nullOutputStream());
        sums.put(name, in.getChecksum().getValue() + " " + size);
      }
    }
  }

  /** Returns the bytes of some files, one character for each. */
  private String text(List<String> names) {
    StringBuilder text = new StringBuilder();
    try (ZipFile jar = Files.isDirectory(root) ? null : new ZipFile(root.toFile())) {
      for (String name : names) {
        try (InputStream in =
            jar == null
                ? Files.newInputStream(root.resolve(name))
                : jar.getInputStream(jar.getEntry(name))) {
          text.append(new String(in.readAllBytes(), StandardCharsets.ISO_8859_1));
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }
}

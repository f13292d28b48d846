package dev.replan.pddl.files;

import dev.replan.config.FilePatterns;
import dev.replan.config.InputException;
import dev.replan.config.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells domains from problems, and finds a problem's domain as competition folders name it. */
final class DomainFiles {
  private static final int MAX_MEGABYTES = 256;
  private static final Pattern COMMENT = Pattern.compile(";.*");
  private static final Pattern DOMAIN_NAME =
      Pattern.compile("(?i)\\(\\s*(?:(?<defines>define\\s*\\(\\s*)|:)domain\\s+(?<name>[^\\s()]+)");

  private static final Pattern PROBLEM = Pattern.compile("(?i)\\(\\s*define\\s*\\(\\s*problem\\s");

  /** What a file defines, which may be both, and the name of the domain that it defines or uses. */
  private record Header(boolean isDomain, boolean isProblem, String domainName) {}

  private final Map<Path, Header> headers = new HashMap<>();

  /** The competition of 2002 named its problems pfile1, pfile2 and so on. */
  static boolean isPddl(Path file) {
    return fileName(file).toLowerCase(Locale.ROOT).matches("[^.].*\\.pddl|pfile\\d+")
        && Files.isRegularFile(file);
  }

  boolean isProblem(Path file) {
    return header(file).isProblem();
  }

  Path domainOf(Path problem) throws IOException {
    if (header(problem).isDomain()) {
      return problem;
    }
    for (String name : conventionalNames(problem)) {
      Path file = problem.resolveSibling(name);
      if (Files.isRegularFile(file) && header(file).isDomain()) {
        return file;
      }
    }
    Path folder = Objects.requireNonNullElse(problem.getParent(), Path.of("."));
    List<Path> fitting = domainsNamed(header(problem).domainName(), folder);
    if (fitting.isEmpty()) {
      fitting = domainsNamed(header(problem).domainName(), folder.resolve(".."));
    }
    if (fitting.size() == 1) {
      return fitting.get(0);
    }
    throw new InputException(
        problem.toString(),
        (fitting.isEmpty() ? "no domain file was found for this problem" : "several domains fit")
            + "; put it beside the problem as domain.pddl or "
            + FilePatterns.stem(problem)
            + "-domain.pddl");
  }

  /** A problem's own domain comes before the one that its folder shares. */
  private static List<String> conventionalNames(Path problem) {
    String stem = FilePatterns.stem(problem);
    String prefix = stem.replaceFirst("[-_].*", "");
    String number = stem.replaceFirst("^\\D*", "");
    List<String> names = new ArrayList<>();
    for (String own : List.of(stem, prefix)) {
      names.addAll(List.of(own + "-domain", own + "_domain", "domain_" + own, "domain-" + own));
    }
    names.addAll(List.of("domain" + number, "domain-" + number, "domain_" + number, "domain"));
    names.add("../domains/domain-" + number);
    return names.stream().map(name -> name + ".pddl").toList();
  }

  private List<Path> domainsNamed(String name, Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .filter(file -> isPddl(file) && header(file).equals(new Header(true, false, name)))
          .toList();
    }
  }

  private Header header(Path file) {
    return headers.computeIfAbsent(file, DomainFiles::readHeader);
  }

  /** A file that is too broken to tell goes by its name, and is reported when it is read. */
  private static Header readHeader(Path file) {
    String text = withoutComments(file);
    Matcher match = DOMAIN_NAME.matcher(text);
    boolean isDomain = false;
    String name = "";
    while (!isDomain && match.find()) {
      isDomain = match.group("defines") != null;
      name = match.group("name").toLowerCase(Locale.ROOT);
    }
    isDomain |= name.isEmpty() && fileName(file).toLowerCase(Locale.ROOT).contains("domain");
    return new Header(isDomain, !isDomain || PROBLEM.matcher(text).find(), name);
  }

  private static String withoutComments(Path file) {
    try {
      return COMMENT.matcher(TextFiles.read(file, MAX_MEGABYTES, ';')).replaceAll("");
    } catch (InputException unreadable) {
      return "";
    }
  }

  private static String fileName(Path file) {
    return String.valueOf(file.getFileName());
  }
}

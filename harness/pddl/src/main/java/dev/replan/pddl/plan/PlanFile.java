package dev.replan.pddl.plan;

import dev.replan.config.InputException;
import dev.replan.config.Names;
import dev.replan.config.Quantities;
import dev.replan.config.TextFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads and writes plan files. Each of these lines is one step:
 *
 * <pre>
 * (move a b)
 * 1 (move a b)
 * 0.001: (MOVE A B) [1]
 * 0.0: (MOVE A B) [D:1.00; C:1.00]
 * step    0: MOVE A B
 * move a b (1)
 * </pre>
 */
public final class PlanFile {
  private static final int MAX_MEGABYTES = 64;
  private static final String SPACE = "[\\h\\f]*+";
  private static final String STAMP =
      "(?:(?:step" + SPACE + ")?(?<stamp>\\d++(?:\\.\\d++)?)" + SPACE + "[:.)]?" + SPACE + ")?";
  private static final String BRACKETED = "\\(\\s*+(?<inside>[^()\\s][^()]*+)\\)";
  private static final String BARE = "(?<bare>\\p{L}[^()\\[\\]:=\\n]*+)(?=\\[|\\(\\d|\\n|\\z)";
  private static final String DURATION =
      "(?:" + SPACE + "(?:\\[[^\\[\\]()\\n]*+\\]|\\([\\d.]++\\)))?";
  private static final Pattern STEP =
      Pattern.compile(
          STAMP + "(?:" + BRACKETED + "|" + BARE + ")" + DURATION, Pattern.CASE_INSENSITIVE);

  /** Also matches square brackets, in its group, since a semicolon in them starts no comment. */
  private static final Pattern COMMENT =
      Pattern.compile("(?m)(\\[[^\\[\\]\\n]*+\\])|(?:;|^\\h*+(?:#|//))[^\\n]*+");

  private static final Pattern WIDE_SPACE = Pattern.compile("[\\h\\u200B\\uFEFF\\x1A]");

  private static final Pattern STEP_LINE =
      Pattern.compile("(?i)" + SPACE + STAMP + BRACKETED + DURATION + SPACE + "(?:;.*)?");

  private record Stamped(double time, PlanStep step) {}

  private PlanFile() {}

  /** Returns a file's {@link #happenings}. */
  public static List<List<PlanStep>> read(Path file) {
    return happenings(file.toString(), TextFiles.read(file, MAX_MEGABYTES, ';'));
  }

  /** Returns the steps of the {@link #happenings}, one after another. */
  public static List<PlanStep> parse(String source, String text) {
    return happenings(source, text).stream().flatMap(List::stream).toList();
  }

  /**
   * If every step has a number or a time stamp, returns them in that order, with those that share
   * one together. Otherwise returns each step alone, as written.
   *
   * @param source the name that errors give as the place
   * @throws InputException at text that is neither a step nor a comment
   */
  public static List<List<PlanStep>> happenings(String source, String text) {
    String plain = WIDE_SPACE.matcher(COMMENT.matcher(text).replaceAll("$1")).replaceAll(" ");
    List<Stamped> steps = new ArrayList<>();
    Matcher matcher = STEP.matcher(plain);
    for (int at = skipSpace(plain, 0); at < plain.length(); at = skipSpace(plain, matcher.end())) {
      if (!matcher.region(at, plain.length()).lookingAt()) {
        throw notAStep(source, plain, at);
      }
      String stamp = matcher.group("stamp");
      String words = matcher.group(matcher.group("inside") == null ? "bare" : "inside");
      steps.add(
          new Stamped(stamp == null ? Double.NaN : Double.parseDouble(stamp), PlanStep.of(words)));
    }
    if (steps.stream().anyMatch(step -> Double.isNaN(step.time()))) {
      return steps.stream().map(step -> List.of(step.step())).toList();
    }
    Map<Double, List<PlanStep>> byTime = new TreeMap<>();
    steps.forEach(
        step -> byTime.computeIfAbsent(step.time(), t -> new ArrayList<>()).add(step.step()));
    return List.copyOf(byTime.values());
  }

  /**
   * Returns whether a file is empty or holds a plan with a step in brackets a line. Comments alone,
   * and the looser forms that {@link #read} takes, could be anybody's notes.
   */
  public static boolean holdsPlan(Path file) {
    try {
      List<String> lines =
          TextFiles.read(file, MAX_MEGABYTES).lines().filter(line -> !line.isBlank()).toList();
      List<String> steps = lines.stream().filter(line -> !line.strip().startsWith(";")).toList();
      return steps.isEmpty()
          ? lines.stream().allMatch(line -> line.startsWith("; cost = "))
          : steps.stream().allMatch(STEP_LINE.asMatchPredicate());
    } catch (InputException noText) {
      return false;
    }
  }

  /** Returns a plan in the competition's format, which ends in its cost. */
  public static String format(List<PlanStep> steps, double cost) {
    StringBuilder text = new StringBuilder();
    steps.forEach(step -> text.append(step).append('\n'));
    return text.append("; cost = ").append(Quantities.plain(cost)).append('\n').toString();
  }

  private static int skipSpace(String text, int from) {
    int at = from;
    while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
      at++;
    }
    return at;
  }

  private static InputException notAStep(String source, String text, int at) {
    int line = 1 + (int) text.chars().limit(at).filter(c -> c == '\n').count();
    String found = text.substring(at).lines().findFirst().orElse("").strip();
    String cause =
        found.matches("(?i)\\(\\s*define\\b.*")
            ? "this is a PDDL domain or problem, not a plan"
            : "expected a step such as (move a b), but found " + Names.quote(found);
    return new InputException(source, line, cause);
  }
}

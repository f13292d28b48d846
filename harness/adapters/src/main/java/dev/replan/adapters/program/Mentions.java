package dev.replan.adapters.program;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Finds the words in a script, of any language, that may name other code. */
final class Mentions {
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}_./+~@-]+");
  private static final Pattern COMMENT = Pattern.compile("\\s*(#|//).*");
  private static final Pattern LOADS =
      Pattern.compile("\\b(import|require|from|use|using|include|source|load)\\b|['\"\\s]-m\\b");
  private static final Pattern HANDS_OVER =
      Pattern.compile("\\b(exec\\w*|spawn\\w*|system|subprocess|[Pp]open|run)\\b|\\$\\{?[@*]");
  private static final Pattern BEFORE_A_COMMAND =
      Pattern.compile(
          "(^|[;&|({\\[`=]|\\b(exec|if|then|else|do|env|time|timeout|nice|nohup)( +(-\\S+|\\w+=\\S*|\\d\\S*))* )\\s*['\"]?$");
  private static final int LOOK_BACK = 100;

  /**
   * One such word.
   *
   * @param pointed whether it is quoted, a path or on a line that loads code, and so more than a
   *     variable that happens to have a folder's name
   * @param command whether it stands where the name of a program would
   * @param handsOver whether its line starts another program, or passes on the script's arguments
   */
  record Mention(String word, boolean pointed, boolean command, boolean handsOver) {}

  private Mentions() {}

  static List<Mention> in(String text) {
    List<Mention> mentions = new ArrayList<>();
    for (String line : text.lines().filter(COMMENT.asMatchPredicate().negate()).toList()) {
      boolean loads = LOADS.matcher(line).find();
      boolean handsOver = HANDS_OVER.matcher(line).find();
      for (MatchResult word : WORD.matcher(line).results().toList()) {
        boolean quoted = isQuote(line, word.start() - 1) && isQuote(line, word.end());
        boolean pointed = loads || quoted || word.group().contains("/");
        String before = line.substring(Math.max(0, word.start() - LOOK_BACK), word.start());
        boolean command = BEFORE_A_COMMAND.matcher(before).find();
        mentions.add(new Mention(word.group(), pointed, command, handsOver));
      }
    }
    return mentions.stream().distinct().toList();
  }

  private static boolean isQuote(String line, int at) {
    return at >= 0 && at < line.length() && "'\"".indexOf(line.charAt(at)) >= 0;
  }
}

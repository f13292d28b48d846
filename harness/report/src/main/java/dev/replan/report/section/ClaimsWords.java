package dev.replan.report.section;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/** Sums up the checks of the paper's claims. */
final class ClaimsWords {
  static final String HOLDS = "holds";
  static final String PARTLY = "holds in part";
  static final String UNCLEAR = "not significant";
  static final String FAILS = "does not hold";
  static final String UNTESTED = "not tested";

  private ClaimsWords() {}

  /** Takes each claim with the verdicts that it has for its agents. */
  static String summary(Map<String, Set<String>> claims) {
    Map<String, List<String>> byVerdict = new LinkedHashMap<>();
    List.of(HOLDS, PARTLY, UNCLEAR, FAILS, UNTESTED)
        .forEach(verdict -> byVerdict.put(verdict, new ArrayList<>()));
    claims.forEach(
        (claim, verdicts) ->
            byVerdict
                .computeIfAbsent(overall(verdicts), any -> new ArrayList<>())
                .add("“" + claim + "”"));
    byVerdict.values().removeIf(List::isEmpty);
    int holding = byVerdict.getOrDefault(HOLDS, List.of()).size();
    if (holding == claims.size()) {
      return "The paper reproduces: all %s of its claims hold, by its own tests."
          .formatted(holding);
    }
    boolean contradicted = claims.values().stream().anyMatch(found -> found.contains(FAILS));
    String stance =
        holding > 0 || byVerdict.containsKey(PARTLY)
            ? "The paper reproduces in part"
            : contradicted
                ? "The paper does not reproduce"
                : "This run cannot show whether the paper reproduces";
    var text =
        new StringBuilder(
            "%s: by its own tests, %s of its %s claims %s in full%s."
                .formatted(
                    stance,
                    holding,
                    claims.size(),
                    holding == 1 ? "holds" : "hold",
                    contradicted ? "" : ", and none is contradicted"));
    byVerdict.remove(HOLDS);
    byVerdict.forEach(
        (verdict, named) ->
            text.append(" " + StringUtils.capitalize(verdict) + ": " + Words.list(named) + "."));
    return text.toString();
  }

  private static String overall(Set<String> verdicts) {
    if (verdicts.size() == 1) {
      return verdicts.iterator().next();
    }
    if (verdicts.contains(HOLDS) || verdicts.contains(PARTLY)) {
      return PARTLY;
    }
    return verdicts.contains(FAILS) ? FAILS : UNCLEAR;
  }
}

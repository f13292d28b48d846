package dev.replan.adapters.program;

import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * What some ending of a program means.
 *
 * @param exits the exit codes that the rule is for; none stands for all
 * @param output what standard output or standard error must hold
 * @param say the reason to give, or empty for the line that matched
 */
record OutcomeRule(Set<Integer> exits, Optional<Pattern> output, Meaning means, String say) {
  enum Meaning {
    /** The plan is where the definition says, whatever the exit code. */
    SOLVED,
    EMPTY_PLAN,
    UNSOLVABLE,
    GAVE_UP,
    OUT_OF_TIME,
    OUT_OF_MEMORY,
    FAILED
  }

  /** Returns the reason for the outcome, or nothing if the rule does not apply. */
  Optional<String> match(int exit, Transcript transcript) {
    if (!exits.isEmpty() && !exits.contains(exit)) {
      return Optional.empty();
    }
    return output
        .map(transcript::findLine)
        .orElse(Optional.of("exit code " + exit))
        .map(evidence -> say.isEmpty() ? evidence : say);
  }
}

package dev.replan.planning.agent;

import dev.replan.planning.Answer;
import dev.replan.planning.Budget;
import dev.replan.planning.Condition;
import dev.replan.planning.htn.Htn;
import dev.replan.planning.htn.HtnSearch;
import dev.replan.planning.htn.TraversalRecord;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Puts into words why an agent follows a method of the root, or why not. */
record MethodReasons(
    AgentParts parts, Htn htn, @Nullable TraversalRecord running, List<String> methods) {
  private static final int METHODS_SHOWN = 8;

  String of(int method) {
    int followed = running == null ? Integer.MAX_VALUE : running.ranks().get(0);
    if (method == (followed < 0 ? -1 - followed : followed)) {
      String path = methods.stream().limit(METHODS_SHOWN).collect(Collectors.joining(" > "));
      return "followed, through "
          + path
          + (methods.size() > METHODS_SHOWN ? " > ..." : "")
          + passedOver(method)
          + StepReasons.of(parts, Condition.always());
    }
    if (followed >= 0 && method > followed) {
      return "comes after " + methods.get(0);
    }
    HtnSearch search = newSearch().startWith(method, null, parts.memory().state());
    if (search.resume(Budget.unlimited()).orElseThrow() instanceof Answer.Solved) {
      return followed < 0
          ? "has a plan, but the agent keeps to " + methods.get(0)
          : search.branch().plan().length() == 0
              ? "has nothing to do"
              : "has a plan, which the agent has yet to find";
    }
    return search.limitsMet().isEmpty()
        ? "no plan, as " + (search.deadEnds().isEmpty() ? "it only loops" : search.deadEnds())
        : "no plan within a short search: " + String.join("; ", search.limitsMet());
  }

  /** Returns why the earlier methods of the tasks inside the followed one do not work now. */
  private String passedOver(int method) {
    if (running == null || running.isFirstChoice()) {
      return "";
    }
    HtnSearch search = newSearch().startWith(method, running, parts.memory().state());
    search.resume(Budget.unlimited());
    return search.deadEnds().isEmpty() ? "" : "\n  passed over: " + search.deadEnds();
  }

  private HtnSearch newSearch() {
    HtnSearch search = BranchSearch.newSearch(htn, true);
    parts.setbacks().avoided().forEach(action -> search.avoid(action, true));
    return search;
  }
}

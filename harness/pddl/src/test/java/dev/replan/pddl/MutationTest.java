package dev.replan.pddl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.config.InputException;
import dev.replan.pddl.lifted.LiftedTask;
import dev.replan.pddl.plan.PlanStep;
import dev.replan.pddl.validate.Validity;
import dev.replan.planning.Answer;
import dev.replan.planning.Budget;
import dev.replan.planning.Task;
import dev.replan.planning.search.GoapPlanner;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** A damaged file gives an answer or an error with its place, and nothing else. */
class MutationTest {
  private static final Pattern TOKEN = Pattern.compile("[()\n]|[^()\\s]+");
  private static final List<String> ODD =
      List.of(
          "() (()) - -- ? ?? : = (=) (not) (either) (forall) (when) (and) (or) (at) (increase) 1e999 -0 #t ; [ é either object number define"
              .split(" "));

  @Test
  void damagedFilesGiveAnAnswerOrAClearError() {
    int answers = 0;
    int errors = 0;
    int rounds = Integer.getInteger("replan.mutations", 2500);
    for (int seed = 0; seed < rounds; seed++) {
      Random random = new Random(seed * 0x9E3779B97F4A7C15L);
      String[] files = {Pddl.DOMAIN, Pddl.PROBLEM, Pddl.PLAN};
      int victim = seed % 5 % 3;
      files[victim] = mutate(files[victim], random);
      try {
        use(files[0], files[1], files[2]);
        answers++;
      } catch (InputException e) {
        assertThat(e.getMessage()).as(files[victim]).matches("(d.pddl|p.pddl|plan):[1-9]\\d*: .+");
        errors++;
      } catch (RuntimeException | AssertionError e) {
        throw new AssertionError(files[victim], e);
      }
    }
    assertThat(answers).isGreaterThan(rounds / 10);
    assertThat(errors).isGreaterThan(rounds / 10);
  }

  private static void use(String domain, String problem, String plan) {
    LiftedTask lifted = Pddl.read(domain, problem);
    boolean planIsValid = Pddl.validate(lifted, plan) instanceof Validity.Valid;
    Task task = Pddl.ground(lifted).task();
    Answer answer = new GoapPlanner().prepare(task).solve(task.initial(), Budget.unlimited());
    if (answer instanceof Answer.Solved solved) {
      List<PlanStep> steps = solved.plan().steps().stream().map(a -> PlanStep.of("" + a)).toList();
      assertThat(Pddl.validate(lifted, steps)).isInstanceOf(Validity.Valid.class);
    } else {
      assertThat(planIsValid).isFalse();
    }
  }

  private static String mutate(String text, Random random) {
    List<String> tokens =
        new ArrayList<>(TOKEN.matcher(text).results().map(MatchResult::group).toList());
    for (int count = 1 + random.nextInt(2); count > 0 && !tokens.isEmpty(); count--) {
      int at = random.nextInt(tokens.size());
      int other = random.nextInt(tokens.size());
      List<String> item = tokens.subList(at, end(tokens, at));
      switch (random.nextInt(9)) {
        case 0 -> tokens.remove(at);
        case 1 -> Collections.swap(tokens, at, other);
        case 2 -> tokens.subList(at, tokens.size()).clear();
        case 3 -> item.clear();
        case 4 -> item.addAll(List.copyOf(item));
        case 5 -> tokens.add(at, ODD.get(random.nextInt(ODD.size())));
        case 6 -> replace(item, List.of(ODD.get(random.nextInt(ODD.size()))));
        default -> replace(item, List.copyOf(tokens.subList(other, end(tokens, other))));
      }
    }
    return String.join(" ", tokens);
  }

  private static void replace(List<String> item, List<String> replacement) {
    item.clear();
    item.addAll(replacement);
  }

  /** Returns the end of the word or bracketed list that starts at a token. */
  private static int end(List<String> tokens, int start) {
    int depth = 0;
    int at = start;
    do {
      String token = tokens.get(at++);
      depth += token.equals("(") ? 1 : token.equals(")") ? -1 : 0;
    } while (depth > 0 && at < tokens.size());
    return at;
  }
}

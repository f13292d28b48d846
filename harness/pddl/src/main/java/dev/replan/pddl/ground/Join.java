package dev.replan.pddl.ground;

import dev.replan.pddl.lifted.Deadline;
import dev.replan.pddl.lifted.Term;
import dev.replan.pddl.lifted.Term.Variable;
import dev.replan.pddl.lifted.Type;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/**
 * Finds the bindings under which every pattern matches a row and every filter passes.
 *
 * <p>It backtracks, and at each step takes the pattern with the fewest rows to try under the
 * binding so far. A fixed order would be slow wherever one object has far more rows than the
 * others. Only variables that no pattern mentions run through their whole type. From a dead end it
 * jumps back over the choices that had no part in it (Prosser 1993, "Hybrid algorithms for the
 * constraint satisfaction problem").
 */
final class Join {
  /** A test that runs as soon as the slots that it reads are bound. */
  record Filter(List<Term> reads, Predicate<int[]> test) {}

  private static final long ALL_SLOTS = -1;

  private final List<Variable> variables;
  private final Pattern[] patterns;
  private final Filter[] filters;
  private final Deadline deadline;

  /** The slots that this join has bound, in order. */
  private final int[] trail;

  private int trailSize;

  /** The slots whose values may be why the last search found nothing, as by {@link #slotsOf}. */
  private long blamed;

  private int[] binding = {};
  private BooleanSupplier visitor = () -> false;

  Join(List<Variable> variables, List<Pattern> patterns, List<Filter> filters, Deadline deadline) {
    this.variables = variables;
    this.patterns = patterns.toArray(Pattern[]::new);
    this.filters = filters.toArray(Filter[]::new);
    this.deadline = deadline;
    this.trail = new int[variables.size()];
  }

  /**
   * Completes the binding in every way, in place, until the test passes. The binding is as before
   * when this returns.
   */
  boolean anyMatch(int[] partial, BooleanSupplier test) {
    binding = partial;
    visitor = test;
    return search(0, 0);
  }

  void forEach(int[] partial, Runnable action) {
    anyMatch(
        partial,
        () -> {
          action.run();
          return false;
        });
  }

  /** Goes on from a binding that satisfies the given numbers of patterns and filters in front. */
  private boolean search(int matched, int passed) {
    deadline.tick();
    int filtersDone = passed;
    for (int i = passed; i < filters.length; i++) {
      if (isBound(filters[i])) {
        if (!filters[i].test().test(binding)) {
          blamed = slotsOf(filters[i].reads());
          return false;
        }
        swap(filters, i, filtersDone++);
      }
    }
    int done = matched;
    for (int i = matched; i < patterns.length; i++) {
      if (patterns[i].isBound(binding)) {
        if (!patterns[i].matches(binding)) {
          blamed = slotsOf(patterns[i].terms);
          return false;
        }
        swap(patterns, i, done++);
      }
    }
    if (done < patterns.length) {
      return matchNext(done, filtersDone);
    }
    boolean found = enumerateNext(filtersDone);
    blamed = ALL_SLOTS;
    return found;
  }

  private boolean matchNext(int done, int passed) {
    int fewest = Integer.MAX_VALUE;
    int column = -1;
    for (int i = done; i < patterns.length && fewest > 0; i++) {
      int best = patterns[i].bestColumn(binding);
      int count = patterns[i].candidates(best, binding);
      if (count < fewest) {
        fewest = count;
        column = best;
        swap(patterns, i, done);
      }
    }
    Pattern pattern = patterns[done];
    GrowingInts rows = column < 0 ? null : pattern.rowsBy(column, binding);
    int first = rows == null ? pattern.firstRow() : rows.countBelow(pattern.firstRow());
    int mark = trailSize;
    boolean found = false;
    long blamedHere = slotsOf(pattern.terms);
    for (int i = first; i < first + fewest && !found; i++) {
      boolean fits = bind(pattern, rows == null ? i : rows.get(i));
      found = fits && search(done + 1, passed);
      long chosen = 0;
      while (trailSize > mark) {
        int slot = trail[--trailSize];
        binding[slot] = Term.UNBOUND;
        chosen |= 1L << slot;
      }
      if (fits && !found && (blamed & chosen) == 0) {
        return false;
      }
      blamedHere |= fits ? blamed : 0;
    }
    blamed = blamedHere;
    return found;
  }

  /** Returns a bit for each variable. Slots 64 apart share one, which only shortens the jumps. */
  private static long slotsOf(List<? extends Term> terms) {
    long slots = 0;
    for (int i = 0; i < terms.size(); i++) {
      slots |= terms.get(i) instanceof Variable variable ? 1L << variable.slot() : 0;
    }
    return slots;
  }

  private boolean bind(Pattern pattern, int row) {
    for (int column = 0; column < pattern.terms.size(); column++) {
      Term term = pattern.terms.get(column);
      int object = pattern.relation.get(row, column);
      int value = term.value(binding);
      if (value == Term.UNBOUND && term instanceof Variable free && free.type().contains(object)) {
        binding[free.slot()] = object;
        trail[trailSize++] = free.slot();
      } else if (value != object) {
        return false;
      }
    }
    return true;
  }

  private boolean enumerateNext(int passed) {
    for (Variable variable : variables) {
      if (binding[variable.slot()] == Term.UNBOUND) {
        Type type = variable.type();
        boolean found = false;
        for (int i = 0; i < type.size() && !found; i++) {
          binding[variable.slot()] = type.member(i);
          found = search(patterns.length, passed);
        }
        binding[variable.slot()] = Term.UNBOUND;
        return found;
      }
    }
    return visitor.getAsBoolean();
  }

  private boolean isBound(Filter filter) {
    List<Term> reads = filter.reads();
    for (int i = 0; i < reads.size(); i++) {
      if (reads.get(i).value(binding) == Term.UNBOUND) {
        return false;
      }
    }
    return true;
  }

  private static <T> void swap(T[] items, int i, int j) {
    T item = items[i];
    items[i] = items[j];
    items[j] = item;
  }
}

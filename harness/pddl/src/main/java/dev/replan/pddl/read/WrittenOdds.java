package dev.replan.pddl.read;

import dev.replan.config.Quantities;
import dev.replan.pddl.read.Node.Group;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The branches of a {@code probabilistic} or a {@code oneof}.
 *
 * @param chances one for each effect, and then one for the remainder if they leave any
 */
record WrittenOdds(List<Double> chances, List<Node> effects) {
  /** Far above the error of adding doubles, and far below any chance that someone means. */
  private static final double ROUNDING = 1e-12;

  static WrittenOdds oneOf(Group lottery) {
    int count = lottery.rest().size();
    if (count == 0) {
      throw lottery.error("(oneof) needs at least one effect; (and) is one that changes nothing");
    }
    return new WrittenOdds(Collections.nCopies(count, 1.0 / count), lottery.rest());
  }

  static WrittenOdds probabilistic(Group lottery) {
    List<Node> items = lottery.rest();
    if (items.isEmpty()) {
      throw lottery.error("expected (probabilistic CHANCE EFFECT ...), but nothing follows");
    }
    List<Double> chances = new ArrayList<>();
    List<Node> effects = new ArrayList<>();
    for (int i = 0; i < items.size(); i += 2) {
      chances.add(chance(items.get(i)));
      if (i + 1 == items.size()) {
        throw items.get(i).error("no effect follows the chance " + items.get(i).quoted());
      }
      effects.add(items.get(i + 1));
    }
    double sum = chances.stream().mapToDouble(Double::doubleValue).sum();
    if (sum > 1 + ROUNDING) {
      throw lottery.error(
          "the chances of this 'probabilistic' sum to "
              + Quantities.plain(Math.round(sum / ROUNDING) / 1e12)
              + ", which is more than 1");
    }
    if (sum < 1 - ROUNDING) {
      chances.add(1 - sum);
    }
    return new WrittenOdds(List.copyOf(chances), effects);
  }

  private static double chance(Node node) {
    if (!SchemaReader.isNumber(node)) {
      throw node.error("expected a chance such as 0.4 or 2/5, but found " + node.quoted());
    }
    double chance = SchemaReader.number(node);
    if (chance < 0 || chance > 1) {
      throw node.error("a chance must lie between 0 and 1, but this one is " + node.quoted());
    }
    return chance;
  }
}

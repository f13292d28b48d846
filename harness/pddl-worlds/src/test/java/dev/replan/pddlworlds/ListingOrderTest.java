package dev.replan.pddlworlds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.replan.worlds.Interference;
import dev.replan.worlds.Simulation;
import dev.replan.worlds.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ListingOrderTest {
  private static final List<String> ACTIONS =
      List.of(
          "(:action drift :parameters (?a ?b - c) :precondition (and (at ?a) (adj ?a ?b)) :effect (and (not (at ?a)) (at ?b)))",
          "(:action hop :parameters (?a ?b - c) :precondition (and (at ?a) (adj ?a ?b)) :effect (and (not (at ?a)) (at ?b)))");

  @TempDir Path folder;

  /** A line of seven cells, with the walker in the middle and its goal at one end. */
  private World line(Random order, int goal) throws IOException {
    List<String> cells = new ArrayList<>();
    List<String> atoms = new ArrayList<>(List.of("(at c3)"));
    for (int i = 0; i < 7; i++) {
      cells.add("c" + i);
      if (i > 0) {
        atoms.add("(adj c%d c%d) (adj c%2$d c%1$d)".formatted(i - 1, i));
      }
    }
    List<String> actions = new ArrayList<>(ACTIONS);
    List.of(cells, atoms, actions).forEach(list -> Collections.shuffle(list, order));
    Files.writeString(
        folder.resolve("domain.pddl"),
        "(define (domain line) (:types c) (:predicates (at ?c - c) (adj ?a ?b - c)) %s)"
            .formatted(String.join(" ", actions)));
    Files.writeString(
        folder.resolve("p.pddl"),
        "(define (problem p) (:domain line) (:objects %s - c) (:init %s) (:goal (at c%d)))"
            .formatted(String.join(" ", cells), String.join(" ", atoms), goal));
    return PddlWorldTest.load(folder, "p.pddl", "events: {drift: hostile}");
  }

  @Test
  void theOrderOfAFileChangesNothing() throws IOException {
    Random order = new Random(1);
    World first = line(order, 0);
    for (int i = 0; i < 5; i++) {
      World other = line(order, 0);
      assertThat(other.definition()).isEqualTo(first.definition());
      assertThat(other.task().actions().toString()).isEqualTo(first.task().actions().toString());
    }
  }

  @Test
  void aRandomWalkFavoursNeitherEnd() throws IOException {
    for (int goal : List.of(0, 6)) {
      World world = line(new Random(1), goal);
      int arrived = 0;
      for (int seed = 0; seed < 4000; seed++) {
        Simulation walk = world.start(new Interference(1, 1, 0), seed);
        for (int step = 0; step < 3; step++) {
          walk.change();
        }
        arrived += walk.status() == Simulation.Status.WON ? 1 : 0;
      }
      // One step a change, each way alike: three steps in one direction have the chance 1/8.
      assertThat(arrived / 4000.0).isCloseTo(0.125, within(0.02));
    }
  }
}

package dev.replan.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/**
 * What the launcher runs once, so that Java archives the classes of the commands whose time is
 * mostly their start: {@code --help} and {@code solve}.
 */
public final class Rehearsal {
  /** It has a little of everything, so that most of the reader and the grounder is loaded. */
  private static final String DOMAIN =
      """
      (define (domain lamps) (:requirements :adl :derived-predicates :action-costs)
        (:types room lamp)
        (:predicates (at ?r - room) (in ?l - lamp ?r - room) (on ?l - lamp) (lit ?r - room))
        (:functions (total-cost) (way ?to - room))
        (:derived (lit ?r - room) (exists (?l - lamp) (and (in ?l ?r) (on ?l))))
        (:action go :parameters (?from ?to - room)
          :precondition (and (at ?from) (not (= ?from ?to)) (or (lit ?from) (lit ?to)))
          :effect (and (not (at ?from)) (at ?to) (increase (total-cost) (way ?to))))
        (:action switch :parameters (?r - room) :precondition (and (at ?r) (not (lit ?r)))
          :effect (and (forall (?l - lamp) (when (in ?l ?r) (on ?l))) (increase (total-cost) 1))))
      """;

  private static final String PROBLEM =
      """
      (define (problem evening) (:domain lamps) (:objects a b c - room x y - lamp)
        (:init (at a) (in x a) (in y b) (= (way a) 2) (= (way b) 3) (= (way c) 2))
        (:goal (and (at c) (forall (?l - lamp) (on ?l)))) (:metric minimize (total-cost)))
      """;

  private Rehearsal() {}

  public static void main(String[] args) throws IOException {
    Locale.setDefault(Locale.ROOT);
    PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
    StopSignals.install(nowhere);
    ExitGuard.install(nowhere);
    System.exit(perform(nowhere));
  }

  /** Returns the exit code of {@code solve}. */
  static int perform(PrintWriter out) throws IOException {
    Main.run(out, out, "--help");
    Path folder = Files.createTempDirectory("replan");
    Path domain = Files.writeString(folder.resolve("domain.pddl"), DOMAIN);
    Path problem = Files.writeString(folder.resolve("problem.pddl"), PROBLEM);
    try {
      Main.run(out, out, "solve", domain.toString(), problem.toString(), "--time-limit=10s");
      return Main.run(out, out, "solve", domain.toString(), problem.toString());
    } finally {
      for (Path made : List.of(domain, problem, folder)) {
        Files.delete(made);
      }
    }
  }
}

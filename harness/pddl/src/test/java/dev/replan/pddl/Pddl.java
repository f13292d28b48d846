package dev.replan.pddl;

import dev.replan.pddl.ground.Dynamics;
import dev.replan.pddl.ground.Grounder;
import dev.replan.pddl.ground.Grounding;
import dev.replan.pddl.lifted.Deadline;
import dev.replan.pddl.lifted.LiftedTask;
import dev.replan.pddl.plan.PlanFile;
import dev.replan.pddl.plan.PlanStep;
import dev.replan.pddl.read.PddlReader;
import dev.replan.pddl.read.PddlText;
import dev.replan.pddl.validate.Validator;
import dev.replan.pddl.validate.Validity;
import dev.replan.planning.Action;
import dev.replan.planning.Task;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Short ways from text to tasks. */
final class Pddl {
  /** Uses most of the language, so that a change to any word of it means something. */
  static final String DOMAIN =
      """
      (define (domain post)
        (:requirements :adl :action-costs :derived-predicates)
        (:types van bike - vehicle place parcel)
        (:constants depot - place)
        (:predicates (at ?x - (either vehicle parcel) ?p - place) (road ?a ?b - place)
          (in ?x - parcel ?v - vehicle) (empty ?v - vehicle))
        (:functions (total-cost) - number (length ?a ?b - place) - number)
        (:derived (empty ?v - vehicle) (not (exists (?x - parcel) (in ?x ?v))))
        (:action drive
          :parameters (?v - vehicle ?a ?b - place)
          :precondition (and (at ?v ?a) (or (road ?a ?b) (road ?b ?a)) (not (= ?a ?b)))
          :effect (and (not (at ?v ?a)) (at ?v ?b) (increase (total-cost) (length ?a ?b))))
        (:action load
          :parameters (?x - parcel ?v - van ?p - place)
          :precondition (and (at ?x ?p) (at ?v ?p) (empty ?v))
          :effect (and (in ?x ?v) (not (at ?x ?p)) (increase (total-cost) 0.1)))
        (:action unload
          :parameters (?v - van ?p - place)
          :precondition (at ?v ?p)
          :effect (forall (?x - parcel) (when (in ?x ?v) (and (not (in ?x ?v)) (at ?x ?p))))))
      """;

  static final String PROBLEM =
      """
      (define (problem one) (:domain post)
        (:objects v - van b - bike home shop - place box - parcel)
        (:init (at v depot) (at b home) (at box depot) (road depot home) (road home shop)
          (= (length depot home) 0.2) (= (length home depot) 3) (= (total-cost) 0))
        (:goal (forall (?x - parcel) (at ?x home)))
        (:metric minimize (total-cost)))
      """;

  static final String PLAN = "(load box v depot)\n(drive v depot home)\n(unload v home)\n";

  private Pddl() {}

  static LiftedTask read(String domain, String problem) {
    return PddlReader.read(
        new PddlText("d.pddl", domain), new PddlText("p.pddl", problem), Deadline.never());
  }

  static Grounding ground(LiftedTask task) {
    return Grounder.ground(task, Dynamics.NONE, Deadline.never());
  }

  static Validity validate(LiftedTask task, String plan) {
    return Validator.validateParallel(task, PlanFile.happenings("plan", plan), Deadline.never());
  }

  static Validity validate(LiftedTask task, List<PlanStep> plan) {
    return Validator.validate(task, plan, Deadline.never());
  }

  static Map<PlanStep, Action> actionsByStep(Task task) {
    return task.actions().stream().collect(Collectors.toMap(a -> PlanStep.of(a.name()), a -> a));
  }

  /** Returns the cells of a table of expected answers, without its heading. */
  static List<String[]> rows(Path folder) {
    try {
      List<String> lines = Files.readAllLines(folder.resolve("expected.csv"));
      return lines.stream().skip(1).map(line -> line.split(",", -1)).toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

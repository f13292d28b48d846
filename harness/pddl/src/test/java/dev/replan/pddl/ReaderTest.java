package dev.replan.pddl;

import static dev.replan.pddl.Pddl.DOMAIN;
import static dev.replan.pddl.Pddl.PLAN;
import static dev.replan.pddl.Pddl.PROBLEM;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.replan.config.InputException;
import dev.replan.pddl.lifted.LiftedTask;
import dev.replan.pddl.validate.Validity;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReaderTest {
  private static LiftedTask readWith(String old, String replacement) {
    assertThat(DOMAIN + PROBLEM).contains(old);
    return Pddl.read(DOMAIN.replace(old, replacement), PROBLEM.replace(old, replacement));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          (empty ?v))       | (emtpy ?v))        | d.pddl:15: unknown predicate 'emtpy'; did you mean 'empty'?
          (empty ?v))       | (empty))           | d.pddl:15: 'empty' takes 1 argument, not 0
          (empty ?v))       | (empty ?u))        | d.pddl:15: unknown variable '?u'
          (empty ?v))       | (not (a) (b)))     | d.pddl:15: expected (not CONDITION), but found '(not (a) (b))'
          (empty ?v))       | (empty ?v)         | d.pddl:13: a ')' is missing: '(:action' is not closed before the (:action on line 17
          (empty ?v))       | (empty ?v)))       | d.pddl:20: this ')' closes nothing
          (empty ?v))       | (> (* (total-cost) (total-cost)) 1)) | d.pddl:15: '(* (total-cost) (total-cost))' is not linear
          (empty ?v))       | (> (/ 1) 1))       | d.pddl:15: expected (/ NUMBER NUMBER), but found '(/ 1)'
          (empty ?v))       | (= ?v))            | d.pddl:15: expected (= TERM TERM), but found '(= ?v)'
          (empty ?v))       | (imply (empty ?v))) | d.pddl:15: expected (imply IF THEN)
          (empty ?v))       | (exists ?y (empty ?v))) | d.pddl:15: expected variables in brackets, but found '?y'
          (empty ?v))       | (empty (at ?v ?p))) | d.pddl:15: the arguments of 'empty' must be objects or variables
          (empty ?v))       | ((empty ?v)))      | d.pddl:15: expected a name, but found '(empty ?v)'
          (empty ?v))       | empty)             | d.pddl:15: expected a condition in brackets, but found 'empty'
          (in ?x ?v) (not   | (or (in ?x ?v)) (not | d.pddl:16: expected an atom or (not ATOM)
          ?v - van ?p       | ?v - ?p            | d.pddl:14: expected a type or (either TYPE ...), but found '?p'
          ?v - van ?p       | ?v - (either) ?p   | d.pddl:14: expected a type or (either TYPE ...), but found '(either)'
          box - parcel      | box -              | p.pddl:2: expected a type after '-'
          box - parcel      | ?box - parcel      | p.pddl:2: expected objects, as in: home work - place, but found '?box'
          (total-cost) 0)   | (total-cost) 1e999) | p.pddl:4: the number '1e999' is too large
          (empty ?v))       | (preference a (b)))| d.pddl:15: preferences are not supported
          ?v - van ?p       | ?v - vna ?p        | d.pddl:14: unknown type 'vna'; did you mean 'van'?
          ?v - van ?p       | v - van ?p         | d.pddl:14: expected variables
          ?v - van ?p       | ?x - van ?p        | d.pddl:14: '?x' is declared twice
          (total-cost) 0.1  | (total-cost) -1    | d.pddl:16: a cost must lie between 0 and
          (total-cost) 0.1  | (total-cost) (/ 1 (total-cost)) | d.pddl:16: '(/ 1 (total-cost))' is not linear
          (total-cost) 0.1  | (total-cost) (total-time) | d.pddl:16: only a metric may read (total-time)
          (total-cost) 0.1  | (+ 1 2) 1          | d.pddl:16: expected a function
          (in ?x ?v) (not   | (empty ?v) (not    | d.pddl:16: 'empty' is derived, so no effect may change it
          (in ?x ?v))))     | (empty ?v))))      | d.pddl:8: 'empty' rests on a derived predicate that depends on its own negation
          :action unload    | :durative-action u | d.pddl:17: durative actions are not supported
          :action unload    | :action load       | d.pddl:17: there is a second action named 'load'
          :precondition (at | :precond (at       | d.pddl:19: unknown key ':precond'
          (:constants       | (:constraints      | d.pddl:4: constraints are not supported
          ?b - place) - number | ?b) - place     | d.pddl:7: object fluents
          (at b home)       | (at b hmoe)        | p.pddl:3: unknown object 'hmoe'; did you mean 'home'?
          (at b home)       | (at 5 (at b home)) | p.pddl:3: timed initial literals are not supported
          (at b home)       | (not (at v depot)) | p.pddl:3: the start has both
          home depot) 3     | home depot) -3     | p.pddl:4: a cost must lie between 0 and
          home depot) 3     | depot home) 3      | p.pddl:4: '(length depot home)' is given two different values
          (:goal (forall    | (:goal (a) (forall | p.pddl:5: expected one condition
          minimize          | minimise           | p.pddl:6: expected minimize or maximize
          """)
  void namesThePlaceAndTheCause(String old, String replacement, String message) {
    assertThatThrownBy(() -> readWith(old, replacement))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          road                     | after
          shop                     | all
          shop                     | 42
          shop                     | café.bar
          parcel                   | number
          empty                    | assign
          (at ?v ?a)               | (AT?v?a)
          ?v - van                 | ?v -van
          box - parcel             | box - parcel - bike
          total-cost               | fuel-used
          :precondition (at ?v ?p) | :precondition ()
          :precondition (at ?v ?p) |
          (in ?x ?v) (not          | (and (and (in ?x ?v))) (not
          (:constants depot - place) | (:constants depot home - place)
          (:types van bike - vehicle | (:types van - vehicle van bike - object bike - vehicle
          (define (domain          | (in-package "PDDL") (define (domain
          """)
  void acceptsWhatPeopleWrite(String old, String replacement) {
    LiftedTask task = readWith(old, replacement == null ? "" : replacement);
    assertThat(Pddl.validate(task, PLAN)).isEqualTo(new Validity.Valid(0.3));
  }

  @Test
  void takesSectionsInAnyOrderAndBothDefinitionsFromOneFile() {
    String types = "(:types van bike - vehicle place parcel)";
    String both =
        PROBLEM + DOMAIN.replace(types, "").replace("(:action load", types + "(:action load");
    assertThat(Pddl.validate(Pddl.read(both, both), PLAN)).isEqualTo(new Validity.Valid(0.3));
  }

  @Test
  void recognisesSwappedAndMismatchedFiles() {
    assertThatThrownBy(() -> Pddl.read("(define (domain mail))", PROBLEM))
        .hasMessageContainingAll("unknown type", "for the domain 'post', but was read with 'mail'");
    assertThatThrownBy(() -> Pddl.read(PROBLEM, DOMAIN)).hasMessageContaining("are swapped");
    assertThatThrownBy(() -> Pddl.read(DOMAIN, DOMAIN))
        .hasMessage("p.pddl:1: this is a domain, not a problem");
  }

  @Test
  void warnsOfWhatIsOddButHarmless() {
    assertThat(Pddl.read(DOMAIN, PROBLEM).warnings()).isEmpty();
    assertThat(readWith(" :action-costs", "").warnings())
        .containsExactly("d.pddl:2: :requirements lacks :action-costs");
    assertThat(readWith("(:domain post)", "(:domain mail)").warnings())
        .containsExactly(
            "p.pddl:1: the problem is for the domain 'mail', but was read with 'post'");
  }

  @Test
  void countsStepsWithoutAMetric() {
    LiftedTask task = readWith("(:metric minimize (total-cost))", "");
    assertThat(Pddl.validate(task, PLAN)).isEqualTo(new Validity.Valid(3));
    assertThat(Pddl.ground(task).task().actions()).allMatch(action -> action.baseCost() == 1);
    assertThat(task.warnings()).singleElement().asString().contains("every action costs 1");
  }

  @Test
  void readsUpToTheNestingLimitAndRefusesPastIt() {
    String deep =
        "(or (in box ?v) (and (road home shop) ".repeat(95) + "(empty ?v)" + "))".repeat(95);
    LiftedTask task = readWith("(empty ?v))", deep + ")");
    assertThat(Pddl.validate(task, PLAN)).isEqualTo(new Validity.Valid(0.3));
    assertThat(Pddl.ground(task).obstacle()).isEmpty();
    assertThatThrownBy(() -> readWith("(empty ?v))", "(not ".repeat(100_000)))
        .hasMessage("d.pddl:15: brackets nest deeper than the limit of 200");
  }

  @Test
  void readsManyObjectsThatEachHaveTheirType() {
    String many =
        IntStream.range(0, 20_000)
            .mapToObj(i -> "b" + i + " - bike ")
            .collect(Collectors.joining());
    assertThat(readWith("b - bike", many + "b - bike").objects()).hasSize(20_006);
  }
}

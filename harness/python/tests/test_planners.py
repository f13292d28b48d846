import sys
from pathlib import Path

from conftest import EXAMPLES, MAZE, Study
from unified_planning.io import PDDLReader

from replan.unified import read_problem

DOMAIN = """(define (domain roads) (:requirements :typing :numeric-fluents) (:types town)
  (:predicates (at ?t - town) (calm)) (:functions (fuel))
  (:action go :parameters (?a ?b - town) :precondition (and (at ?a) (> (fuel) 0))
    :effect (and (not (at ?a)) (at ?b))))"""
PROBLEM = """(define (problem trip) (:domain roads) (:objects A b - town)
  ; (:init (at b))
  (:INIT ( At {} ) (= (fuel) 3) ; (at nowhere)
    (calm)) (:goal (at b)))"""

# Only the wind may carry the traveller, so a planner that is shown that action would be wrong.
WINDY = """(define (domain windy) (:predicates (at ?a) (road ?a ?b) (leeward ?a ?b))
  (:action go :parameters (?a ?b) :precondition (and (at ?a) (road ?a ?b))
    :effect (and (not (at ?a)) (at ?b)))
  (:action blow :parameters (?a ?b) :precondition (and (at ?a) (leeward ?a ?b))
    :effect (and (not (at ?a)) (at ?b))))"""
TRIP = """(define (problem trip) (:domain windy) (:objects a b c d e)
  (:init (at a) (road a b) (road b c) (road c d) (road d e) (leeward a d) (leeward c a))
  (:goal (at e)))"""


def test_a_problem_from_the_cache_equals_one_parsed_afresh() -> None:
    for start in ("A", "b"):
        problem = PROBLEM.format(start)
        assert read_problem(DOMAIN, problem) == PDDLReader().parse_problem_string(DOMAIN, problem)


def test_living_planners_win_in_lifted_and_ground_worlds(tmp_path: Path) -> None:
    planners = {
        name: {"command": [sys.executable, f"{EXAMPLES}/{name}_pyperplan.py"], "alive": True}
        for name in ("living", "unified")
    }
    agents = [{"planner": name, "deliberation": "free"} for name in planners]
    (tmp_path / "windy.pddl").write_text(WINDY)
    (tmp_path / "trip.pddl").write_text(TRIP)
    files = {"domain": "windy.pddl", "problems": "trip.pddl"}
    windy = {"class": "windy", "pddl": files, "events": {"blow": "hostile"}, "timeout": 500}
    worlds = [windy, {**MAZE, "timeout": 500}]
    study = Study(tmp_path, worlds=worlds, planners=planners, agents=agents, repeats=3)
    study.keys["interference"] = {"delay": 1, "impact": 0.5, "friendliness": 0.5}
    rows = study.run(jobs=1)

    assert rows.success.all()
    assert rows[rows["class"] == "windy"].planner_calls.max() > 1
    assert rows.failed_calls.sum() == 0

"""Any engine of unified-planning as a planner: ``run_planner(engine("pyperplan"))``."""

import re
from functools import lru_cache
from typing import Any

from unified_planning.engines import PlanGenerationResultStatus as Status
from unified_planning.io import PDDLReader
from unified_planning.shortcuts import OneshotPlanner, get_environment

from replan.planner import Request, Solver, Unsolvable

_COMMENT = re.compile(r";.*")
_INIT = re.compile(r"\(\s*:init\b")
_ENTRY = re.compile(r"\s*\((?:[^()]|\([^()]*\))*\)")
_GAVE_UP = (Status.UNSOLVABLE_INCOMPLETELY, Status.TIMEOUT, Status.MEMOUT)


def engine(name: str, **params: Any) -> Solver:
    """Return a solver that asks the engine of this name, with the engine's own parameters."""
    get_environment().credits_stream = None
    planner = OneshotPlanner(name=name, params=params)

    def solve(request: Request) -> list[str] | Unsolvable | None:
        result = planner.solve(read_problem(request.domain, request.problem))
        if result.plan is not None:
            return [_step(step) for step in result.plan.actions]
        if result.status == Status.UNSOLVABLE_PROVEN:
            return Unsolvable(f"{name} proved that there is no plan")
        if result.status in _GAVE_UP:
            return None
        log = " ".join(entry.message for entry in result.log_messages or ())
        raise RuntimeError(f"{name} ended with {result.status.name}. {log}")

    return solve


def read_problem(domain: str, problem: str) -> Any:
    """Return a unified-planning problem. Parsing is slow, so it is not repeated for new atoms."""
    rest, atoms = _without_atoms(problem)
    task = _parsed(domain, rest).clone()
    for predicate, *objects in atoms:
        task.set_initial_value(task.fluent(predicate)(*map(task.object, objects)), True)
    return task


@lru_cache(maxsize=256)
def _parsed(domain: str, problem: str) -> Any:
    return PDDLReader().parse_problem_string(domain, problem)


def _without_atoms(problem: str) -> tuple[str, list[list[str]]]:
    """Take the plain atoms out of ``:init``, and leave the values of functions there."""
    text = _COMMENT.sub("", problem).lower()
    init = _INIT.search(text)
    if not init:
        return text, []
    kept, atoms, position = [text[: init.end()]], [], init.end()
    while entry := _ENTRY.match(text, position):
        inside = entry.group().strip()[1:-1]
        if "(" in inside or inside.lstrip().startswith("="):
            kept.append(entry.group())
        else:
            atoms.append(inside.split())
        position = entry.end()
    return "".join(kept) + text[position:], atoms


def _step(step: Any) -> str:
    return f"({' '.join([step.action.name, *map(str, step.actual_parameters)])})"

"""pyperplan through its own functions, with the search of Replan's preset of that name."""

from pathlib import Path

from pyperplan.planner import HEURISTICS, SEARCHES, search_plan

from replan import Request, Unsolvable, run_planner


def solve(request: Request) -> list[str] | Unsolvable:
    # Each of a planner's processes has a working folder of its own.
    Path("domain.pddl").write_text(request.domain, encoding="utf-8")
    Path("problem.pddl").write_text(request.problem, encoding="utf-8")
    plan = search_plan("domain.pddl", "problem.pddl", SEARCHES["gbf"], HEURISTICS["hff"])
    return Unsolvable() if plan is None else [step.name for step in plan]


run_planner(solve)

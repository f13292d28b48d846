"""Runs a function as a planner that stays alive."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from replan.wire import Message, serve


@dataclass(slots=True)
class Request:
    """A task as the text of two PDDL files. The problem starts from the current state."""

    domain: str
    problem: str
    time_limit: float
    """The seconds after which the answer is of no use."""
    evaluations: int = 0
    """Set this to the states evaluated, for a ``per-evaluation`` price."""


@dataclass(frozen=True)
class Unsolvable:
    """The claim that no plan exists."""

    reason: str = "the planner found that there is no plan"


Solver = Callable[[Request], Sequence[str] | Unsolvable | None]
"""Returns steps such as ``(stack a b)``, or Unsolvable, or None if it gives up."""


def run_planner(solve: Solver) -> None:
    """Answer the calls that Replan makes to this process, and return when it has no more."""

    def respond(message: Message) -> Message:
        if message["type"] != "solve":
            return {}
        request = Request(message["domain"], message["problem"], message["time_limit"])
        result = solve(request)
        answer: Message = {"units": int(request.evaluations)}
        if result is None:
            answer["gave_up"] = True
        elif isinstance(result, Unsolvable):
            answer["unsolvable"] = result.reason
        elif isinstance(result, str):
            raise TypeError(f"solve must return a list of steps, but returned {result!r:.80}")
        else:
            answer["plan"] = list(result)
        return answer

    serve("planner", respond)

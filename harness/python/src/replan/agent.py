"""Runs a function as an agent."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from replan.observation import Episode, Observation
from replan.wire import Message, serve


@dataclass(frozen=True)
class Wait:
    """Stand still until a change is observed, but no longer than this."""

    seconds: float


Decision = str | Sequence[str] | Wait | None
"""An action, a plan, a limited wait, or None to wait for a change."""


def run_agent(
    act: Callable[[Observation], Decision],
    *,
    on_start: Callable[[Episode], object] | None = None,
    on_end: Callable[[Observation], object] | None = None,
) -> None:
    """Play the episodes that Replan gives this process, and return when it has no more.

    Python's ``random`` is seeded with the agent's own seed as each episode starts. The time
    that ``on_start`` takes counts towards the first decision; that of ``on_end`` is free.
    """
    episode: Episode

    def respond(message: Message) -> Message:
        nonlocal episode
        if message["type"] == "decide":
            observation = Observation.of(message, episode)
            return written(act(observation), observation.units)
        if message["type"] == "episode":
            episode = Episode.of(message)
            random.seed(episode.seed)
            if on_start:
                on_start(episode)
        elif message["type"] == "end" and on_end:
            on_end(Observation.of(message, episode))
        return {}

    serve("agent", respond)


def written(decision: Decision, units: int | None) -> Message:
    """Return a decision as the protocol has it."""
    answer: Message
    if isinstance(decision, str):
        answer = {"action": decision}
    elif decision is None:
        answer = {"wait": True}
    elif isinstance(decision, Wait):
        seconds = float(decision.seconds)
        answer = {"wait": True if seconds == float("inf") else seconds}
    elif isinstance(decision, Sequence) and all(isinstance(step, str) for step in decision):
        answer = {"plan": list(decision)}
    else:
        raise TypeError(
            "act must return one of observation.applicable, a list of actions, a Wait or None, "
            f"but returned {decision!r:.80}"
        )
    if units is not None:
        answer["units"] = units
    return answer

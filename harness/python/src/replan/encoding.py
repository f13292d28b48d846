"""Turns observations into vectors, and numbers into actions."""

import json
from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from replan.agent import Wait
from replan.observation import Observation

WAIT = 0


class Encoding:
    """One numbering for all maps of an experiment.

    A vector has a 0 or 1 for each atom, then one for each condition that can be part of the
    goal, then the value of each counter. Action 0 waits for a change, for at most ``wait``
    seconds: in a world that stands still, one endless wait would use up the episode.
    """

    def __init__(
        self,
        atoms: Sequence[str],
        goals: Sequence[str],
        counters: Mapping[str, Sequence[float]],
        actions: Sequence[str],
        wait: float,
    ) -> None:
        self._parts = {
            "atoms": atoms,
            "goals": goals,
            "counters": counters,
            "actions": actions,
            "wait": wait,
        }
        self.features = (*atoms, *(f"(:goal {goal})" for goal in goals), *counters)
        self.actions: tuple[str | Wait, ...] = (Wait(wait), *actions)
        flags = len(atoms) + len(goals)
        # A counter is 0 on a map that lacks it.
        self.low = np.array([0] * flags + [min(0, c[0]) for c in counters.values()], np.float32)
        self.high = np.array([1] * flags + [max(1, c[1]) for c in counters.values()], np.float32)
        self._atoms = _numbered(atoms, 0)
        self._goals = _numbered(goals, len(atoms))
        self._counters = _numbered(counters, flags)
        self._actions = _numbered(actions, 1)

    def vector(self, observation: Observation) -> NDArray[np.float32]:
        """Return what a policy sees. Atoms that this encoding does not know are left out."""
        vector = np.zeros(len(self.features), np.float32)
        vector[_known(observation.atoms, self._atoms) + _known(observation.goal, self._goals)] = 1
        if self._counters:
            for atom in observation.atoms:
                if atom.startswith("(= "):
                    counter, _, value = atom[3:-1].rpartition(" ")
                    if counter in self._counters:
                        vector[self._counters[counter]] = float(value)
        return vector

    def mask(self, observation: Observation) -> NDArray[np.int8]:
        """Return 1 for each action that applies. Waiting always does."""
        mask = np.zeros(len(self.actions), np.int8)
        mask[[WAIT, *_known(observation.applicable, self._actions)]] = 1
        return mask

    def save(self, path: str | PathLike[str]) -> None:
        """Keep this beside a trained policy, which needs it to play as an agent."""
        Path(path).write_text(json.dumps(self._parts), encoding="utf-8")

    @staticmethod
    def load(path: str | PathLike[str]) -> "Encoding":
        return Encoding(**json.loads(Path(path).read_text(encoding="utf-8")))


def _numbered(names: Iterable[str], first: int) -> dict[str, int]:
    return {name: number for number, name in enumerate(names, first)}


def _known(names: Iterable[str], numbers: dict[str, int]) -> list[int]:
    return [number for number in map(numbers.get, names) if number is not None]

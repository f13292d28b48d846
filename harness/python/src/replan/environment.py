"""An experiment's worlds as a Gymnasium environment."""

import json
import os
from collections.abc import Mapping, Sequence
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from replan.agent import written
from replan.encoding import Encoding
from replan.observation import Episode, Observation
from replan.server import Server
from replan.wire import Message, ReplanError

Vector = NDArray[np.float32]
Info = dict[str, Any]

_UNSEEN_REPEATS = 2**30


class ReplanEnv(gymnasium.Env[Vector, np.int64]):
    """Plays the episodes of an experiment file or preset, whose ``agents`` are ignored.

    The reward is 1 for success and otherwise 0. A time-out truncates; success and failure
    terminate. An action that does not apply fails, and takes its time.

    Args:
        deliberation: The price of the time between steps, as in an agent's definition.
        unseen: Play further repeats than the file lists, so that ``replan run`` tests a policy
            on changes that it was not trained on.
        wait: The seconds after which action 0 stops waiting for a change.
        name: The agent's name, on which the changes depend if they are not shared.
        reflexes: Those of the world's reflexes that act for the agent.
        plugins: Jars with further worlds.
        replan: The command, if it is not ``replan`` on PATH.
    """

    def __init__(
        self,
        experiment: str | os.PathLike[str],
        *,
        deliberation: str | Mapping[str, str | float] = "free",
        unseen: bool = False,
        wait: float = 1.0,
        name: str = "gym",
        reflexes: Sequence[str] = (),
        plugins: Sequence[str | os.PathLike[str]] = (),
        replan: str | os.PathLike[str] = "replan",
        render_mode: None = None,
    ) -> None:
        if render_mode is not None:
            raise TypeError("there is no render_mode; 'replan replay' draws a run's episodes")
        if not wait > 0:
            raise ValueError(f"wait must be more than 0 seconds, but is {wait!r}")
        price = deliberation if isinstance(deliberation, str) else dict(deliberation)
        agent = {"name": name, "deliberation": price, **dict.fromkeys(reflexes, True)}
        arguments = [f"--plugin={os.fspath(jar)}" for jar in plugins]
        arguments += [f"--agent={json.dumps(agent)}", "--", os.fspath(experiment)]
        self._launch = (os.fspath(replan), arguments, os.getcwd())
        self._server = Server(*self._launch)
        self._unseen = unseen
        self._observation: Observation | None = None
        self._running = False
        hello = self._server.hello
        self.episode_count: int = hello["episodes"]
        self.encoding = Encoding(
            hello["atoms"], hello["goals"], hello["counters"], hello["actions"], wait
        )
        self.observation_space = gymnasium.spaces.Box(self.encoding.low, self.encoding.high)
        self.action_space = gymnasium.spaces.Discrete(len(self.encoding.actions))

    @property
    def observation(self) -> Observation:
        """The last observation in the domain's own names."""
        if self._observation is None:
            raise gymnasium.error.ResetNeeded("call reset() first")
        return self._observation

    def action_masks(self) -> NDArray[np.bool_]:
        """Return which actions apply, under the name that sb3-contrib looks for."""
        return self.encoding.mask(self.observation).astype(np.bool_)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Vector, Info]:
        """Start an episode that is drawn at random, or ``options={"episode": n}`` from 1."""
        super().reset(seed=seed)
        choice = self._choose(options or {})
        self._running = False
        self._leave_episode()
        chosen = self._server.exchange(choice)
        episode = Episode.of(self._advance({}))
        self._observation = Observation.of(self._advance({}), episode)
        self._running = True
        return self.encoding.vector(self._observation), {**chosen["about"], **self._info()}

    def step(self, action: np.int64 | int) -> tuple[Vector, float, bool, bool, Info]:
        if not self._running or self._server.pending is None:
            raise gymnasium.error.ResetNeeded("no episode is running; call reset()")
        if not 0 <= action < len(self.encoding.actions):
            raise ValueError(f"{action!r} is not in {self.action_space}")
        seen = self.observation
        # An episode can be over at its start, which reset() has no way to say.
        if seen.outcome is None:
            message = self._advance(written(self.encoding.actions[int(action)], seen.units))
            seen = self._observation = Observation.of(message, seen.episode)
        info = self._info()
        if seen.outcome is not None:
            self._running = False
            info.update(_sound(self._server.exchange({})))
        truncated = seen.outcome == "timeout"
        terminated = seen.outcome is not None and not truncated
        reward = float(seen.outcome == "success")
        return self.encoding.vector(seen), reward, terminated, truncated, info

    def close(self) -> None:
        self._server.close()

    def _choose(self, options: Info) -> Message:
        if unknown := options.keys() - {"episode"}:
            raise ValueError(f"the only option is 'episode', but got {sorted(unknown)}")
        number = options.get("episode")
        if number is None:
            number = self.np_random.integers(self.episode_count) + 1
        elif number not in range(1, self.episode_count + 1):
            raise ValueError(f"the episodes are 1 to {self.episode_count}, but got {number!r}")
        choice = {"episode": int(number)}
        if self._unseen:
            choice["further_repeat"] = int(self.np_random.integers(1, _UNSEEN_REPEATS))
        return choice

    def _leave_episode(self) -> None:
        while (pending := self._server.pending) is None or pending["type"] != "choose":
            if pending is None:
                self._server.close()
                self._server = Server(*self._launch)
            else:
                self._server.exchange({"error": "the episode was given up"})

    def _advance(self, answer: Message) -> Message:
        message = self._server.exchange(answer)
        if message["type"] == "choose":
            self._running = False
            _sound(message)
        return message

    def _info(self) -> Info:
        seen = self.observation
        return {
            "action_mask": self.encoding.mask(seen),
            "time": seen.time,
            "last_result": seen.last_result or "",
        }


def _sound(choose: Message) -> Info:
    """Return how the last episode ended, unless that was an error."""
    result: Info = choose["result"]
    if result["outcome"] == "error":
        raise ReplanError(choose["problem"])
    return result

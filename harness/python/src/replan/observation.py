"""What an agent is told. Atoms, goals and actions are lower-case PDDL, such as ``(on a b)``."""

from dataclasses import dataclass

from replan.wire import Message


@dataclass(frozen=True, slots=True)
class Episode:
    """What stays the same during an episode."""

    map: str
    seed: int
    """The agent's own. It says nothing of how the world will change."""
    timeout: float
    domain: str | None
    """The PDDL file as it was written, if the world has one."""
    problem: str | None
    static: tuple[str, ...]
    """The atoms that never change."""

    @staticmethod
    def of(message: Message) -> "Episode":
        return Episode(
            message["map"],
            message["seed"],
            message["timeout"],
            message["domain"],
            message["problem"],
            tuple(message["static"]),
        )


@dataclass(slots=True)
class Observation:
    """One moment of an episode, as the agent sees it."""

    episode: Episode
    time: float
    """Simulated seconds since the start."""
    atoms: tuple[str, ...]
    """All that is observed to hold, with the static atoms last."""
    goal: tuple[str, ...]
    """The conditions that must all hold."""
    applicable: tuple[str, ...]
    last_action: str | None
    last_result: str | None
    """``done``, ``failed``, ``broken``, ``waited`` or ``reflex``; None at the start."""
    outcome: str | None = None
    """``success``, ``failure`` or ``timeout``, once the episode is over."""
    units: int | None = None
    """The sum of what was given to :meth:`report`."""

    def report(self, units: int) -> None:
        """Count work towards this decision, such as tokens, for a ``per-unit`` price."""
        if units < 0 or units != int(units):
            raise ValueError(f"units are whole and not negative, but got {units!r}")
        self.units = (self.units or 0) + int(units)

    @staticmethod
    def of(message: Message, episode: Episode) -> "Observation":
        return Observation(
            episode,
            message["time"],
            (*message["atoms"], *episode.static),
            tuple(message["goal"]),
            tuple(message["applicable"]),
            message["last_action"],
            message["last_result"],
            message.get("outcome"),
        )

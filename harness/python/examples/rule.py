"""In a maze: take the action that was tried least, and of those the one that ends nearest."""

from replan import Observation, run_agent

tried: list[str | None] = []


def distance(action: str, goal: str) -> int:
    """Count the rooms from where (move a1 b1) or (push a1 north) ends to (at e5)."""
    a, b = action[:-1].split()[2 if "move" in action else 1], goal[4:-1]
    return abs(ord(a[0]) - ord(b[0])) + abs(int(a[1:]) - int(b[1:]))


def act(seen: Observation) -> str | None:
    nearest_first = sorted(seen.applicable, key=lambda action: distance(action, seen.goal[0]))
    tried.append(min(nearest_first, key=tried.count, default=None))
    return tried[-1]


run_agent(act, on_start=lambda episode: tried.clear())

"""Times the protocol and the environment: python speed.py DOMAIN PROBLEM."""

import json
import random
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path
from typing import Any

import gymnasium

from replan import Observation, run_agent

WARM_UP, STEPS = 20_000, 20_000
MAZE = {
    "worlds": [{"class": "maze", "generate": {"size": "7x7", "count": 5}, "timeout": 200}],
    "interference": {"delay": 1.5, "impact": 0.1, "friendliness": 0.5},
}


def agent(results: str) -> None:
    """From one call of act to the next is a whole round trip, with the world's own step."""
    moments = []

    def act(seen: Observation) -> str | None:
        moments.append(time.perf_counter())
        return random.choice(seen.applicable) if seen.applicable else None

    run_agent(act)
    Path(results).write_text(json.dumps([b - a for a, b in pairwise(moments[WARM_UP:])]))


def round_trip(folder: Path) -> None:
    command = [sys.executable, str(Path(__file__).resolve()), "--agent", "gaps.json"]
    study = {**MAZE, "repeats": 50, "agents": [{"name": "mine", "command": command}]}
    (folder / "trip.yaml").write_text(json.dumps(study))
    run = ["replan", "run", "trip.yaml", "--jobs", "1"]
    subprocess.run(run, cwd=folder, check=True, capture_output=True)
    gaps = json.loads((folder / "gaps.json").read_text())
    print(
        f"round trip, 7x7 maze: median {statistics.median(gaps) * 1e3:.3f} ms, "
        f"mean {statistics.mean(gaps) * 1e3:.3f} ms over {len(gaps)} decisions"
    )


def environment(title: str, study: dict[str, Any], folder: Path) -> None:
    """Take a random walk, and count the choice of each action and the resets too."""
    (folder / "steps.yaml").write_text(json.dumps(study))
    moments = []
    with gymnasium.make("replan:Replan-v0", experiment=folder / "steps.yaml", unseen=True) as env:
        _, info = env.reset(seed=1)
        for _ in range(WARM_UP + STEPS):
            moments.append(time.perf_counter())
            applicable = info["action_mask"].nonzero()[0][1:].tolist()
            *_, terminated, truncated, info = env.step(random.choice(applicable or [0]))
            if terminated or truncated:
                _, info = env.reset()
    gaps = [b - a for a, b in pairwise(moments[WARM_UP:])]
    print(
        f"environment, {title}: {1 / statistics.mean(gaps):.0f} steps a second, "
        f"median step {statistics.median(gaps) * 1e3:.3f} ms"
    )


if sys.argv[1] == "--agent":
    agent(sys.argv[2])
else:
    domain, problem = (str(Path(name).resolve()) for name in sys.argv[1:])
    task = {"class": "task", "pddl": {"domain": domain, "problems": problem}, "timeout": 200}
    with tempfile.TemporaryDirectory() as scratch:
        round_trip(Path(scratch))
        environment("7x7 maze", MAZE, Path(scratch))
        environment(Path(domain).parent.name, {"worlds": [task]}, Path(scratch))

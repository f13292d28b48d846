"""These tests run the real ``replan``, which must be on PATH."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from textwrap import dedent
from typing import Any

import pandas

from replan import read_episodes

EXAMPLES = Path(__file__).parents[1] / "examples"
DOMAINS = Path(__file__).parents[3] / "domains"

MAZE = {"class": "maze", "generate": {"size": "3x3", "count": 2}, "timeout": "20s"}
CHANGES = {"delay": 2, "impact": 0.2, "friendliness": 0.5}
BLOCKS = {
    "class": "blocks",
    "pddl": {"domain": f"{DOMAINS}/blocks/domain.pddl", "problems": f"{DOMAINS}/blocks/p1.pddl"},
    "events": {"knock-off": "hostile", "take-away": "friendly", "put-in-place": "friendly"},
    "timeout": "60s",
}


class Study:
    """An experiment in a folder of its own."""

    def __init__(self, folder: Path, **keys: Any) -> None:
        self.folder = folder
        self.file = folder / "study.yaml"
        self.keys = {"worlds": [MAZE], "interference": CHANGES, "agents": [], **keys}

    def agent(self, name: str, code: str, **keys: Any) -> None:
        (self.folder / f"{name}.py").write_text(dedent(code))
        command = [sys.executable, f"{name}.py"]
        self.keys["agents"].append({"name": name, "command": command, **keys})

    def write(self) -> Path:
        self.file.write_text(json.dumps(self.keys))
        return self.file

    def replan(self, *words: str) -> "subprocess.CompletedProcess[str]":
        self.write()
        command = ["replan", *words]
        return subprocess.run(command, cwd=self.folder, capture_output=True, text=True, timeout=300)

    def run(self, jobs: int = 2) -> pandas.DataFrame:
        done = self.replan("run", "study.yaml", "--out", "run", "--jobs", str(jobs))
        assert (self.folder / "run/episodes.csv").exists(), done.stderr
        self.said = done.stderr
        return read_episodes(self.folder / "run")

    def problems(self) -> str:
        """Return all text that the store holds."""
        with closing(sqlite3.connect(self.folder / "run/runs.sqlite")) as store:
            return "\n".join(store.iterdump()).replace("''", "'")


def is_running(pid: int) -> bool:
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True)
    return state.stdout.strip()[:1] not in ("", "Z")

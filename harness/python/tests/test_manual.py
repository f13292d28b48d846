"""Runs the code on the manual's pages."""

import os
import re
import shutil
import sys
from pathlib import Path

import pytest
from conftest import Study

from replan import read_episodes

DOCS = Path(__file__).parents[3] / "docs"


def first_block(page: str, language: str) -> str:
    block = re.search(f"```{language}\n(.*?)```", (DOCS / page).read_text(), re.DOTALL)
    assert block
    return block[1]


@pytest.mark.skipif("REPLAN_SHARED" not in os.environ, reason="needs the competition's tasks")
def test_the_first_steps_lead_to_a_report(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    tasks = Path(os.environ["REPLAN_SHARED"], "pddl/ipc/blocks")
    blocks = tmp_path / "downward-benchmarks/blocks"
    blocks.mkdir(parents=True)
    shutil.copy(tasks / "domain.pddl", blocks)
    shutil.copy(tasks / "problem.pddl", blocks / "probBLOCKS-4-1.pddl")
    (tmp_path / "mine.py").write_text(first_block("python.md", "python"))
    (tmp_path / "blocks.yaml").write_text(first_block("python.md", "yaml"))
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    done = Study(tmp_path).replan("run", "blocks.yaml")

    assert done.returncode == 0, done.stderr
    assert (tmp_path / "runs/blocks/report.html").exists()
    success = read_episodes(tmp_path / "runs/blocks").groupby("agent").success.mean()
    assert success["mine"] > success["random-action"]


def test_the_client_in_another_language_plays(tmp_path: Path) -> None:
    (tmp_path / "client.js").write_text(first_block("protocol.md", "js"))
    rows = Study(tmp_path, agents=[{"name": "js", "command": ["node", "client.js"]}]).run()

    assert "error" not in set(rows.outcome)
    assert rows.actions.min() > 0

import signal
import subprocess
import time
from pathlib import Path

import pytest
from conftest import MAZE, Study, is_running

FAULTY = """
    import os, subprocess, sys, time
    from replan import run_agent

    def act(seen):
        if os.path.exists(__file__ + ".pids"):
            return None
        child = subprocess.Popen(["sleep", "1000"], start_new_session=True)
        with open(__file__ + ".pids", "w") as pids:
            print(os.getpid(), child.pid, file=pids)
        print("about to go wrong with", os.environ["API"])
        {}

    run_agent(act)
"""

FAULTS = {
    "hangs": ("time.sleep(1000)", "no answer within its time-limit of 3s; it printed: about to go"),
    "dies": ("os.abort()", "was ended by SIGABRT; it printed: about to go wrong with $API"),
    "raises": ("return {}['key']", "KeyError: 'key'"),
    "floods": ("while True: print('x' * 999)", "printed more than its output-limit of 1 MB"),
    "grows": ("x = b'x' * 400_000_000; time.sleep(9)", "grew past its memory-limit of 300 MB"),
    "invents": ("return '(fly a1)'", "never possible here: '(fly a1)'"),
    "jumps": ("return '(move b2 b1)'", "does not apply: '(move b2 b1)'"),
    "counts": ("return 3", "act must return one of observation.applicable"),
}


def pids(study: Study) -> list[int]:
    return [int(pid) for file in study.folder.glob("*.pids") for pid in file.read_text().split()]


def test_a_fault_costs_one_episode_and_is_explained(tmp_path: Path) -> None:
    study = Study(tmp_path, worlds=[{**MAZE, "timeout": "3s"}])
    for name, (code, _) in FAULTS.items():
        limits = {"time-limit": "3s" if name == "hangs" else "30s", "output-limit": "1MB"}
        limits["memory-limit"] = "300MB"
        study.agent(name, FAULTY.format(code), environment={"API": "hunter22"}, **limits)
    rows = study.run(jobs=1)

    stored = study.problems()
    for name, (_, explanation) in FAULTS.items():
        assert sorted(rows[rows.agent == name].outcome) == ["error", "timeout"], name
        assert explanation in stored
    assert "hunter22" not in stored + study.said
    assert len(pids(study)) == 2 * len(FAULTS)
    assert not any(map(is_running, pids(study)))


def test_a_program_that_cannot_start_stops_the_batch_before_it_begins(tmp_path: Path) -> None:
    study = Study(tmp_path)
    study.agent("mine", "import no_such_module")
    done = study.replan("run", "study.yaml", "--out", "run")

    assert done.returncode == 2
    assert "No module named 'no_such_module'" in done.stderr
    assert not (tmp_path / "run").exists()


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGKILL])
def test_no_process_outlives_replan(tmp_path: Path, how: signal.Signals) -> None:
    study = Study(tmp_path)
    study.agent("mine", FAULTY.format("time.sleep(1000)"), environment={"API": "x"})
    command = ["replan", "run", study.write(), "--jobs", "1"]
    deadline = time.monotonic() + 60
    with subprocess.Popen(command, cwd=tmp_path) as replan:
        while not pids(study) and time.monotonic() < deadline:
            time.sleep(0.05)
        replan.send_signal(how)
    while any(map(is_running, pids(study))) and time.monotonic() < deadline:
        time.sleep(0.05)

    assert len(pids(study)) == 2
    assert not any(map(is_running, pids(study)))

import json
import math
from pathlib import Path

import pytest
from conftest import BLOCKS, DOMAINS, Study

RANDOM = """
    import random
    from replan import run_agent
    run_agent(lambda seen: random.choice(seen.applicable) if seen.applicable else None)
"""

NOISY = """
    import ctypes, os, random, subprocess
    print({"loading": True})
    print('{"config": 1}', end="")
    ctypes.CDLL(None).printf(b"{buffered in C")
    from replan import run_agent

    def act(seen):
        print('{"id": 3, "wait": true}')
        if seen.time == 0:
            os.write(1, b"{\\xff raw")
            subprocess.run("cat", check=True)
        return random.choice(seen.applicable) if seen.applicable else None

    run_agent(act)
    with open("exits", "a") as exits:
        print(os.getpid(), file=exits)
"""


def test_a_random_agent_matches_random_action_whatever_it_prints(tmp_path: Path) -> None:
    study = Study(tmp_path, repeats=150, agents=["random-action"])
    study.agent("quiet", RANDOM, deliberation="free")
    study.agent("noisy", NOISY, deliberation="free")
    rows = study.run().groupby("agent")
    own, quiet, noisy = map(rows.get_group, ("random-action", "quiet", "noisy"))

    assert list(noisy.elapsed) == list(quiet.elapsed)
    assert 0.1 < own.success.mean() < 0.9
    for column in ("success", "elapsed", "actions"):
        error = math.hypot(own[column].sem(), quiet[column].sem())
        assert abs(own[column].mean() - quiet[column].mean()) < 3 * error
    # One process for each worker, and each was allowed to finish.
    assert len((tmp_path / "exits").read_text().split()) in (1, 2)


def test_thinking_is_charged_and_the_run_then_needs_no_program(tmp_path: Path) -> None:
    study = Study(tmp_path, worlds=[{**BLOCKS, "timeout": "5s"}])
    code = """
        import time
        from replan import run_agent
        time.sleep(1)

        def act(seen):
            start = time.perf_counter()
            time.sleep(0.1)
            seen.report(7)
            with open(__file__ + ".log", "a") as log:
                print(time.perf_counter() - start, file=log)
            return seen.applicable[0]

        run_agent(act)
    """
    study.agent("measured", code)
    study.agent("priced", code, deliberation={"per-unit": "10ms"})
    study.agent("mute", RANDOM, deliberation={"per-unit": "10ms"})
    rows = study.run(jobs=1).set_index("agent")

    slept = sum(map(float, (tmp_path / "measured.py.log").read_text().split()))
    assert slept <= rows.deliberation["measured"] < slept + 0.9
    assert rows.deliberation["priced"] == pytest.approx(0.07 * rows.actions["priced"])
    assert rows.outcome["mute"] == "error"
    assert "no answer in this episode reported 'units'" in study.said

    for script in tmp_path.glob("*.py"):
        script.unlink()
    study.keys["agents"].append("goap")
    again = study.run().set_index("agent")
    assert again.drop("goap").equals(rows)
    replay = study.replan("replay", "run", "1")
    assert replay.returncode == 0, replay.stderr
    assert "differ" not in replay.stderr


def test_an_agent_sees_the_domain_as_written_and_may_answer_with_a_plan(tmp_path: Path) -> None:
    study = Study(tmp_path, worlds=[BLOCKS])
    study.keys["interference"] = {"delay": 1, "impact": 0, "friendliness": 0}
    study.agent(
        "mine",
        """
        import dataclasses, json
        from replan import Wait, run_agent
        seen = []

        def act(now):
            seen.append(now)
            return [Wait(2.5), [now.applicable[0]] * 2, None][len(seen) - 1]

        def save(last):
            with open("seen.json", "w") as file:
                json.dump([dataclasses.asdict(each) for each in [*seen, last]], file)

        run_agent(act, on_end=save)
        """,
        deliberation="free",
    )
    assert list(study.run().planner_calls) == [1]
    first, waited, broken, end = json.loads((tmp_path / "seen.json").read_text())

    assert first["episode"]["domain"] == (DOMAINS / "blocks/domain.pddl").read_text()
    assert first["episode"]["problem"] == (DOMAINS / "blocks/p1.pddl").read_text()
    assert set(first["atoms"]) == {
        *("(hand-empty)", "(on-table a)", "(on b a)", "(on c b)", "(on d c)", "(clear d)"),
        *("(belongs-on c d)", "(belongs-on b c)", "(belongs-on a b)"),
    }
    assert set(first["goal"]) == {"(on c d)", "(on b c)", "(on a b)"}
    assert first["applicable"] == ["(unstack d c)"]
    assert (waited["time"], waited["last_result"]) == (2.5, "waited")
    assert (broken["last_action"], broken["last_result"]) == ("(unstack d c)", "broken")
    assert (end["time"], end["outcome"]) == (60, "timeout")

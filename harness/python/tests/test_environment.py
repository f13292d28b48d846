import random
from collections.abc import Iterator
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from conftest import BLOCKS, MAZE, Study
from gymnasium.utils.env_checker import check_env

from replan import Episode, Observation, ReplanError, Wait
from replan.encoding import Encoding
from replan.environment import ReplanEnv

RANDOM = """
    import random
    from replan import Wait, run_agent
    run_agent(lambda seen: random.choice(seen.applicable or [Wait(1)]))
"""


@pytest.fixture(scope="module")
def study(tmp_path_factory: pytest.TempPathFactory) -> Study:
    worlds = [{**MAZE, "rules": {"sight": 1}}, {**BLOCKS, "timeout": "auto"}]
    study = Study(tmp_path_factory.mktemp("gym"), worlds=worlds, repeats=4)
    study.agent("mine", RANDOM, deliberation="free")
    study.write()
    return study


@pytest.fixture(scope="module")
def env(study: Study) -> Iterator[ReplanEnv]:
    with gymnasium.make("replan:Replan-v0", experiment=study.file) as made:
        assert isinstance(made.unwrapped, ReplanEnv)
        yield made.unwrapped


@pytest.mark.filterwarnings("error")
def test_gymnasium_accepts_it(env: ReplanEnv) -> None:
    check_env(env)


def test_its_episodes_are_those_of_a_run(study: Study, env: ReplanEnv) -> None:
    rows = study.run()
    assert env.episode_count == len(rows)
    assert set(rows.outcome) == {"success", "timeout"}
    for number, row in rows.iterrows():
        _, about = env.reset(options={"episode": number})
        draws = random.Random(env.observation.episode.seed)
        terminated = truncated = False
        while not (terminated or truncated):
            choice = draws.choice(env.observation.applicable or [Wait(1)])
            _, reward, terminated, truncated, info = env.step(env.encoding.actions.index(choice))
        assert (about["map"], about["seed"]) == (row["map"], row.seed)
        assert (info["outcome"], info["actions"]) == (row.outcome, row.actions)
        assert info["elapsed"] == pytest.approx(row.elapsed, abs=1e-6)
        assert (reward, terminated, truncated) == (row.success, row.success, not row.success)


def test_a_masked_action_fails_and_takes_time(env: ReplanEnv) -> None:
    for action in ("(stack a b)", "(move a1 b1)"):
        _, info = env.reset(options={"episode": env.episode_count})
        number = env.encoding.actions.index(action)
        assert not info["action_mask"][number]
        assert not env.action_masks()[number]
        *_, info = env.step(number)
        assert (info["last_result"], info["time"]) == ("failed", 1)


def test_vectors_step_together_with_a_price_on_unseen_episodes(study: Study) -> None:
    envs = gymnasium.make_vec(
        "replan:Replan-v0",
        2,
        "async",
        experiment=study.file,
        unseen=True,
        deliberation={"fixed": "4s"},
    )
    _, info = envs.reset(seed=1)
    assert min(info["repeat"]) > 4
    prices = []
    for _ in range(60):
        *_, info = envs.step(envs.action_space.sample(tuple(info["action_mask"])))
        prices.extend(info.get("deliberation", []))
    envs.close()
    assert max(prices) >= 4


def test_a_wait_does_not_use_up_an_episode_in_a_still_world(tmp_path: Path) -> None:
    still = Study(tmp_path, interference={"delay": 1, "impact": 0, "friendliness": 0})
    with ReplanEnv(still.write(), wait=2) as env:
        env.reset()
        *_, truncated, info = env.step(0)
    assert (truncated, info["time"]) == (False, 2)


def test_a_fault_in_the_file_is_raised_with_its_place(tmp_path: Path) -> None:
    (tmp_path / "bad.yaml").write_text("worlds: []\nrepeat: 3\n")
    with pytest.raises(ReplanError, match=r"bad.yaml:2: .*'repeat'"):
        ReplanEnv(tmp_path / "bad.yaml")


def test_a_saved_encoding_shows_counters_and_choices(tmp_path: Path) -> None:
    atoms = ["(= (sky) rain)", "(= (sky) sun)", "(hungry)"]
    Encoding(atoms, ["(>= (coins a) 5)"], {"(coins a)": [-3, 9]}, ["(eat)"], 2).save(tmp_path / "e")
    encoding = Encoding.load(tmp_path / "e")
    episode = Episode("m", 1, 9, None, None, ())
    now = ("(= (sky) sun)", "(= (coins a) -2)", "(strange)")
    seen = Observation(episode, 0, now, ("(>= (coins a) 5)",), (), None, None)

    np.testing.assert_array_equal(encoding.vector(seen), [0, 1, 0, 1, -2])
    np.testing.assert_array_equal(encoding.mask(seen), [1, 0])

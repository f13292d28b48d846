"""Times PDDLGym on the random walk of speed.py: python pddlgym_speed.py DOMAIN PROBLEM."""

import random
import sys
import tempfile
import time
from pathlib import Path

from pddlgym.core import PDDLEnv

STEPS, EPISODE = 10_000, 200

with tempfile.TemporaryDirectory() as scratch:
    # It takes a folder of problems, and tells upper case from lower.
    domain, problems = Path(scratch, "domain.pddl"), Path(scratch, "problems")
    problems.mkdir()
    domain.write_text(Path(sys.argv[1]).read_text().lower())
    (problems / "problem.pddl").write_text(Path(sys.argv[2]).read_text().lower())
    env = PDDLEnv(str(domain), str(problems), operators_as_actions=True, dynamic_action_space=True)
    state, _ = env.reset()
    start, wall_start, stepping = time.process_time(), time.perf_counter(), 0.0
    for step in range(1, STEPS + 1):
        action = random.choice(list(env.action_space.all_ground_literals(state)))
        before = time.process_time()
        state, _, done, *_ = env.step(action)
        stepping += time.process_time() - before
        if done or step % EPISODE == 0:
            state, _ = env.reset()
    print(
        f"PDDLGym: {STEPS / (time.perf_counter() - wall_start):.0f} steps a second; "
        f"{STEPS / (time.process_time() - start):.0f} a CPU second, "
        f"or {STEPS / stepping:.0f} without finding the actions that apply"
    )

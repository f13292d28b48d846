"""Trains the policy that policy.py plays. Needs sb3-contrib."""

from pathlib import Path

import torch
from sb3_contrib import MaskablePPO

from replan.environment import ReplanEnv

here = Path(__file__).parent
torch.set_num_threads(1)
with ReplanEnv(here / "learners.yaml", unseen=True) as env:
    model = MaskablePPO("MlpPolicy", env, gamma=0.95, batch_size=256, learning_rate=1e-3, seed=1)
    model.learn(total_timesteps=100_000)
    model.save(here / "policy.zip")
    env.encoding.save(here / "encoding.json")

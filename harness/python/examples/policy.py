"""Plays the policy that train.py has saved."""

import torch
from sb3_contrib import MaskablePPO

from replan import Decision, Observation, run_agent
from replan.encoding import Encoding

torch.set_num_threads(1)
model = MaskablePPO.load("policy.zip", device="cpu")
encoding = Encoding.load("encoding.json")


def act(seen: Observation) -> Decision:
    action, _ = model.predict(encoding.vector(seen), action_masks=encoding.mask(seen))
    return encoding.actions[int(action)]


run_agent(act, on_start=lambda episode: torch.manual_seed(episode.seed))

"""Asks a language model which action to take, and reports its tokens. Needs transformers."""

import random
import sys
from string import ascii_uppercase

import torch
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

from replan import Observation, run_agent

torch.set_num_threads(1)
torch.set_grad_enabled(False)
tokenizer = AutoTokenizer.from_pretrained(sys.argv[1])
model = AutoModelForSeq2SeqLM.from_pretrained(sys.argv[1])


def act(seen: Observation) -> str | None:
    options = dict(zip(ascii_uppercase, seen.applicable, strict=False))
    if not options:
        return None
    prompt = (
        f"You are in a grid of rooms. Your goal is {' '.join(seen.goal)}. "
        f"Your last action was {seen.last_action}. Which action brings you closer to the goal?\n"
        + "\n".join(f"{letter}: {action}" for letter, action in options.items())
    )
    tokens = tokenizer(prompt, return_tensors="pt").input_ids
    start = torch.tensor([[model.config.decoder_start_token_id]])
    scores = model(input_ids=tokens, decoder_input_ids=start).logits[0, -1]
    seen.report(tokens.shape[1] + 1)
    # The answer is one token, drawn from among the letters that were offered.
    letters = [tokenizer.encode(letter, add_special_tokens=False)[0] for letter in options]
    return random.choices(list(options.values()), scores[letters].softmax(0).tolist())[0]


run_agent(act)

"""Agents and planners for Replan, and its worlds as a Gymnasium environment."""

from importlib.util import find_spec

from replan.agent import Decision, Wait, run_agent
from replan.frames import read_episodes
from replan.observation import Episode, Observation
from replan.planner import Request, Unsolvable, run_planner
from replan.wire import ReplanError

__all__ = [
    "Decision",
    "Episode",
    "Observation",
    "ReplanError",
    "Request",
    "Unsolvable",
    "Wait",
    "read_episodes",
    "run_agent",
    "run_planner",
]

# Gymnasium has no entry points: make("replan:Replan-v0") imports this module and then looks.
if find_spec("gymnasium"):
    import gymnasium

    gymnasium.register("Replan-v0", entry_point="replan.environment:ReplanEnv")

"""Times one search as a process and alive: python pyperplan_calls.py DOMAIN PROBLEM."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from replan import read_episodes

domain, problem = (str(Path(name).resolve()) for name in sys.argv[1:])
examples = Path(__file__).resolve().parents[1] / "examples"
planners: dict[str, object] = {"lifted": {"preset": "pyperplan", "lifted": True}}
for name in ("living", "unified"):
    command = [sys.executable, str(examples / f"{name}_pyperplan.py")]
    planners[name] = {"command": command, "alive": True, "environment": {"PYTHONHASHSEED": 0}}
# Nothing changes, so an episode is one call.
study = {
    "repeats": 15,
    "worlds": [{"class": "task", "pddl": {"domain": domain, "problems": problem}, "timeout": 999}],
    "planners": planners,
    "agents": ["pyperplan", *planners],
}
with tempfile.TemporaryDirectory() as scratch:
    Path(scratch, "calls.yaml").write_text(json.dumps(study))
    run = ["replan", "run", "calls.yaml", "--jobs", "1"]
    subprocess.run(run, cwd=scratch, check=True, stdout=subprocess.DEVNULL)
    rows = read_episodes(Path(scratch, "runs", "calls"))
rows["ms a call"] = 1000 * rows.deliberation / rows.planner_calls
print(rows.groupby("agent", sort=False).agg({"success": "mean", "ms a call": ["median", "min"]}))

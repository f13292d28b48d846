from replan import run_planner
from replan.unified import engine

run_planner(engine("pyperplan", search="gbf", heuristic="hff"))

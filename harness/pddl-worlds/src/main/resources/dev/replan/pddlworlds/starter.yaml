# A Replan experiment: every agent on every problem under every condition, a number of times.
#   replan run FILE --dry-run   checks this file and counts its episodes
#   replan run FILE             runs it; the same command resumes it
format: 1
name: my-study   # results go to runs/my-study
seed: 1          # the root of every random draw
repeats: 20      # episodes for each agent, problem and condition; can be raised later

# Paths are relative to this file.
worlds:
  - pddl: %s
%s
# The name of an agent or a planner ('replan planners' lists those), or a definition.
agents:
  - random-action
  - greedy-action
  - goap
  - {name: slow-goap, planner: goap, deliberation: {model: modelled, fixed: 1s}}
# - optimal   # the best possible chance, in a small world with known odds

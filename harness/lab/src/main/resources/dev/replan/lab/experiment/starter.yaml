# A Replan experiment: every agent on every map under every condition, a number of times.
#   replan run FILE --dry-run   checks this file and counts its episodes
#   replan run FILE             runs it; the same command resumes it
# Agents, maps, conditions and repeats can be added later: only the new episodes run.
format: 1
name: my-study   # results go to runs/my-study
seed: 1          # the root of every random draw
repeats: 3       # episodes for each agent, map and condition

# Each entry is a class of maps with one time-out. 'auto' is five times goap's mean time on those
# maps when nothing interferes. With a time-out in seconds and one number for 'buttons', 'count'
# can be raised later.
worlds:
  - {class: small, generate: {size: 5x5, buttons: 40, count: 5}, timeout: 80s}
  - {class: wide, generate: {size: 8x4, buttons: 50, count: 3}, timeout: 90s}
# - {class: mine, maze: my-maps/*.yaml, timeout: auto}   # paths are relative to this file

# Every combination of the three lists is a condition.
interference:
  delay: [0.5, 3]              # mean seconds between changes
  impact: [0.1]                # mean share of doors that a change sets
  friendliness: [0, 0.3, 0.7]  # chance that such a door is set open
# profile: [fps-shootout, rpg-quest, sims-food, spaceship]   # game situations, as more conditions

# The name of an agent or a planner ('replan planners' lists those), or a definition.
agents:
  - greedy
  - goap
  - {name: slow-goap, planner: goap, deliberation: {model: modelled, fixed: 500ms}}
# - {name: mine, planner: mine, deliberation: measured}   # charged its real time

# Any program that reads PDDL and writes a plan.
# planners:
#   mine: {command: [./my-planner, "{domain}", "{problem}", "{plan}"]}

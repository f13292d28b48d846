# In the pilot goap won 0.27, 0.53 and 0.73.
format: 1
seed: 3001
repeats: 10
agents: [greedy-action, goap, hybrid]
interference: {delay: 0.5, impact: 0.5, friendliness: [0.15, 0.3, 0.5]}
worlds:
  - pddl: [blocks/p1.pddl, blocks/p2.pddl, blocks/p3.pddl]
    events: {knock-off: hostile, take-away: friendly, put-in-place: friendly}
    timeout: 73s

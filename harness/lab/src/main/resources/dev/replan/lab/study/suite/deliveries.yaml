# In the pilot goap won from 0.33 to 0.67.
format: 1
seed: 3001
repeats: 8
agents: [greedy-action, goap, hybrid]
interference: {delay: [4, 8], impact: 0.1, friendliness: [0.15, 0.3]}
worlds:
  - pddl: [deliveries/p1.pddl, deliveries/p2.pddl, deliveries/p3.pddl]
    durations: {drive: cost, default: 1s}
    volatile: {closed: helpful-when-false}
    timeout: 193s

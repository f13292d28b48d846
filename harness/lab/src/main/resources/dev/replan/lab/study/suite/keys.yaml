# In the pilot goap won from 0.23 to 0.73.
format: 1
seed: 3001
repeats: 4
agents: [greedy-action, goap, hybrid]
interference: {delay: [2, 4, 8], impact: 0.1, friendliness: [0.15, 0.3, 0.5]}
worlds:
  - pddl: [keys/p1.pddl, keys/p2.pddl, keys/p3.pddl]
    durations: {walk: 1s, unlock: 1.5s, default: 0.5s}
    volatile: {jammed: helpful-when-false}
    events: {warden-locks: hostile, warden-leaves-open: friendly}
    timeout: 102s

# A world with chance of its own, which needs no interference.
format: 1
name: ravine
repeats: 100

worlds:
  - {class: ravine, pddl: {domain: domain.pddl, problems: p*.pddl}, timeout: 60s}

agents: [random-action, greedy-action, goap, optimal]

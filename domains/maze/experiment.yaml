# The maze as a PDDL world, with the timing of the built-in one.
format: 1
name: pddl-maze
repeats: 30

worlds:
  - class: figure-1
    pddl: {domain: domain.pddl, problems: figure-1.pddl}
    durations: {move: 1s, push: 0.2s}
    volatile: {open: helpful-when-true}
    rules: {reaction: 0.125s, test: 0.5}
    timeout: auto

interference:
  delay: [0.5, 1.5, 3]
  impact: [0.05, 0.2]
  friendliness: [0, 0.3, 0.7]

agents: [random-action, greedy-action, goap]

# Deliveries over roads that close and open again.
format: 1
name: deliveries
repeats: 10

worlds:
  - class: deliveries
    pddl: {domain: domain.pddl, problems: p*.pddl}
    durations: {drive: cost, default: 1s}  # a drive takes as many seconds as its road is long
    volatile: {closed: helpful-when-false}
    timeout: auto

interference:
  delay: [1, 3, 9]
  impact: [0.05, 0.2]
  friendliness: [0.3, 0.5, 0.7]

agents:
  - random-action
  - greedy-action
  - goap
  - {name: slow-goap, planner: goap, deliberation: {model: modelled, fixed: 2s}}

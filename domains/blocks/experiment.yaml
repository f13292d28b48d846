# Blocks with a meddler, who moves whole blocks and so never leaves one in the air.
format: 1
name: blocks
repeats: 10

worlds:
  - class: blocks
    pddl: {domain: domain.pddl, problems: p*.pddl}
    durations: 1s
    events: {knock-off: hostile, take-away: friendly, put-in-place: friendly}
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

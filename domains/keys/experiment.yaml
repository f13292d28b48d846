# Keys and locks, with doors that jam and a warden on his rounds.
format: 1
name: keys
repeats: 10

worlds:
  - class: keys
    pddl: {domain: domain.pddl, problems: p*.pddl}
    durations: {walk: 1s, unlock: 1.5s, default: 0.5s}
    volatile: {jammed: helpful-when-false}
    events: {warden-locks: hostile, warden-leaves-open: friendly}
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

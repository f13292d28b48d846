# A creature that knows nothing must find six meals before it starves, and sleep in between.
format: 1
name: creature
seed: 1
repeats: 2
worlds:
  - {class: orchard, timeout: 400s, creature: {bushes: 5, count: 12}}
  - {class: barren, timeout: 400s, creature: {bushes: 2, count: 12}}
interference:
  delay: [5, 15]                    # mean seconds between changes
  impact: [0.05, 0.1, 0.2]          # chance that a change touches a bush or a feeding spot
  friendliness: [0.15, 0.3, 0.7]    # chance that food is laid out there; otherwise it is taken
agents:
  - creature-reactive   # a list of priorities
  - creature-htn
  - {name: slow-htn, agent: creature-htn, deliberation: {fixed: 1s}}

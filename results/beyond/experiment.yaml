# Larger maps, and faster and slower worlds, than the paper's.
format: 1
name: beyond
seed: 1
repeats: 3

# The time-outs are about five times the planning agents' undisturbed time, as the paper's are.
worlds:
  - {class: 20x20, timeout: 600s, generate: {size: 20x20, count: 3}}
  - {class: 30x30, timeout: 1000s, generate: {size: 30x30, count: 3}}

interference:
  delay: [0.1, 1, 10]
  impact: 0.1
  friendliness: [0.15, 0.3, 0.5]

agents: [greedy, goap, hybrid]

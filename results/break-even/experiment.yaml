# The paper's design at its middle impact, for 'replan break-even' with '--versus greedy'.
format: 1
name: mazes
seed: 1
repeats: 3

worlds:
  - {class: small, timeout: 80s, generate: {size: 5x5, count: 9, buttons: 10-80, seed: 2013}}
  - {class: medium, timeout: 160s, generate: {size: 7x7, count: 9, buttons: 22-168, seed: 2013}}
  - {class: large, timeout: 250s, generate: {size: 10x10, count: 9, buttons: 30-360, seed: 2013}}
  - {class: 13x13, timeout: 900s, generate: {size: 13x13, count: 4, buttons: 26-624, pull: 0.4, seed: 2013}}

interference:
  delay: [0.5, 1.5, 3]
  impact: 0.1
  friendliness: [0, 0.15, 0.3, 0.5, 0.7]

agents: [greedy, goap]

# The hybrid agent on 93 new maps, which are neither the paper's nor those it was tuned on.
format: 1
name: hybrid-fresh
seed: 2
repeats: 1

worlds:
  - {class: small, timeout: 80s, generate: {size: 5x5, count: 27, buttons: 10-80}}
  - {class: medium, timeout: 160s, generate: {size: 7x7, count: 27, buttons: 22-168}}
  - {class: large, timeout: 250s, generate: {size: 10x10, count: 27, buttons: 30-360}}
  - {class: 13x13, timeout: 900s, generate: {size: 13x13, count: 12, buttons: 26-624, pull: 0.4}}

interference:
  delay: [0.5, 1.5, 3]
  impact: [0.05, 0.1, 0.2]
  friendliness: [0, 0.15, 0.3, 0.5, 0.7]

agents: [greedy, goap, hybrid]

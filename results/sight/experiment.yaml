# The paper's maps at its middle impact, with the agents' sight limited. 99 rooms is full sight.
format: 1
name: sight
seed: 1
repeats: 1

worlds:
  - {class: small, timeout: 80s, generate: {size: 5x5, count: 9, buttons: 10-80, seed: 2013}, sweep: &sight {rules.sight: [0, 2, 99]}}
  - {class: medium, timeout: 160s, generate: {size: 7x7, count: 9, buttons: 22-168, seed: 2013}, sweep: *sight}
  - {class: large, timeout: 250s, generate: {size: 10x10, count: 9, buttons: 30-360, seed: 2013}, sweep: *sight}

interference:
  delay: [0.5, 1.5, 3]
  impact: 0.1
  friendliness: [0, 0.15, 0.3, 0.5, 0.7]

agents: [greedy, goap, hybrid]

repeats: 8
worlds:
  - {class: maze, generate: {size: 5x5, count: 5}, timeout: 60s}
interference: {delay: 3, impact: 0.1, friendliness: 0.5}
agents:
  - random-action
  - greedy
  - goap
  - {name: rule, command: [python3, rule.py]}

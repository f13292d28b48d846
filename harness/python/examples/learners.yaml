# The episodes of rule.yaml. Run train.py first.
repeats: 8
worlds:
  - {class: maze, generate: {size: 5x5, count: 5}, timeout: 60s}
interference: {delay: 3, impact: 0.1, friendliness: 0.5}
agents:
  - greedy
  - goap
  - {name: policy, command: [python3, policy.py], files: [policy.zip, encoding.json]}
  - name: language-model
    command: [python3, language_model.py, google/flan-t5-small]
    deliberation: {per-unit: 2ms}

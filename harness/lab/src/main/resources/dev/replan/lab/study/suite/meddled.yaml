# The competition tasks of tasks.yaml. In the pilot goap won 0.32, 0.45 and 0.66.
format: 1
seed: 3001
repeats: 3
agents: [greedy-action, goap, hybrid]
interference: {delay: 0.5, impact: 0.1, friendliness: [0, 0.15, 0.3]}

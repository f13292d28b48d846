# Replan 0.1.0 ran this with --jobs 1. The store beside it is never written again: later versions
# must open it as it is.
name: format-1
repeats: 2
worlds: [{class: small, generate: {size: 4x4, count: 2}, timeout: auto}]
interference: {delay: 1.5, impact: 0.1, friendliness: [0, 0.3]}
agents: [greedy, goap, {name: timed, planner: goap, deliberation: {model: measured, scale: 100}}]

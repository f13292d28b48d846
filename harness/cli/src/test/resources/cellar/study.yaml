# Episodes 1 to 3 are dry, flooded and broken.
worlds:
  - {class: damp, cellar: true, timeout: 30s}
interference: {leak: [1, 3, 9]}
repeats: 1
agents:
  - {name: walker, planner: goap, deliberation: free}

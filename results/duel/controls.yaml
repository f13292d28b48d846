# The preset's duels again, with planning agents that act on the script's rule while they have no plan.
format: 1
name: duel-controls
seed: 1
repeats: 2
worlds:
  - {class: scarce, timeout: 60s, duel: {deal: 7, count: 25}}
  - {class: plenty, timeout: 60s, duel: {deal: 10, count: 25}}
interference: {delay: [1, 3], impact: [0.1, 0.3, 0.6], friendliness: [0, 0.5, 1]}
agents:
  - duellist-reactive
  - {name: goap-react, planner: goap, without-plan: react}
  - {name: optimal-react, planner: goap-optimal, without-plan: react}

# A thousand duels with no theft and no interference, where a plan always comes true.
format: 1
name: duel-undisturbed
worlds:
  - {timeout: 60s, duel: {deal: 7, theft: 0, count: 1000}}
interference: {delay: 1, impact: 0, friendliness: 0}
agents: [duellist-reactive, duellist-goap]

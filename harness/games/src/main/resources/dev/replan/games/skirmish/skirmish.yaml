# One guard against five scripted enemies, in a yard with walls, cover and ammunition.
format: 1
name: skirmish
seed: 1
repeats: 3
worlds:
  - {class: rifleman, timeout: 120s, skirmish: {guard: rifleman, count: 15}}
  - {class: brawler, timeout: 120s, skirmish: {guard: brawler, count: 15}}
interference:
  delay: [1, 3]                  # mean seconds between changes
  impact: [0.1, 0.2, 0.4]        # chance that a change touches an enemy
  friendliness: [0, 0.5, 1]      # chance that it stumbles; otherwise it throws a grenade
agents:
  - guard-reactive   # a behaviour tree
  - guard-goap
  - {name: reckless, agent: guard-goap, survive: false}
  - {name: slow-goap, agent: guard-goap, deliberation: {fixed: 200ms}}

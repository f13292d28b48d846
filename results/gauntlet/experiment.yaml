# One fighter against several enemies, who all fire until they fall. Guns and clips are the fallen's.
format: 1
name: gauntlet
seed: 1
repeats: 3
worlds:
  - {class: unarmed, timeout: 60s, gauntlet: {enemies: 5, count: 30}}
  - {class: armed, timeout: 60s, gauntlet: {enemies: 6, rounds: 4, count: 30}}
interference:
  delay: 3                        # mean seconds between changes
  impact: [0.03, 0.1]             # chance that a change touches a post, the gun or the clips
  friendliness: [0.2, 0.5, 0.8]   # chance that an enemy flees or a clip comes; otherwise one arrives or the gun jams
agents:
  - fighter-reactive   # the enemy that is silenced fastest for its threat, one at a time
  - fighter-goap       # one plan for all of them

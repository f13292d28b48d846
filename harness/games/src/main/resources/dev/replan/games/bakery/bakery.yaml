# A cake needs flour, sugar and two eggs, and the shop's stock comes and goes.
format: 1
name: bakery
seed: 1
repeats: 3
worlds:
  - {class: bakery, timeout: 90s, bakery: {count: 25}}   # the shop is 2 to 12 seconds away
interference:
  delay: [1.5, 3, 6]                    # mean seconds between changes
  impact: [0.05, 0.1, 0.2]              # chance that a change touches a shelf, or a thing in the basket
  friendliness: [0.15, 0.3, 0.5, 0.7]   # chance that it arrives; otherwise it sells out or spoils
agents:
  - baker-reactive   # a shopping list
  - goap             # plans for the cake, and waits while there is no plan
  - goap-backward    # the same, searching from the goal
  - baker-goap       # plans for the cake, and for lesser goals while there is no plan

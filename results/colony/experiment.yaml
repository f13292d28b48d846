# A villager gathers, crafts and trades to fill an order in time. Each time-out is about the
# script's median time on other maps, so that either agent has room to do better.
format: 1
name: colony
seed: 1
worlds:
  - {class: house, timeout: 120s, colony: {order: house, count: 25}}
  - {class: sword, timeout: 110s, colony: {order: sword, count: 25}}
  - {class: gold, timeout: 70s, colony: {order: gold, count: 25}}
interference:
  delay: 10                  # mean seconds between changes
  impact: [0.03, 0.1]        # chance that a change touches a source, a good or a tool
  friendliness: [0.3, 0.7]   # chance that it recovers, grows or is mended; otherwise it is depleted, halved or broken
agents:
  - villager-reactive   # a bill of materials, and the nearest work that is ready
  - villager-goap

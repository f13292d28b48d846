# The experiment of Barták, Brom, Černý and Gemrot (ICAART 2013).
format: 1
name: paper
seed: 1
repeats: 3

# The paper's maps were not published. These settings generate the 31 maps in maps/.
# The time-outs are estimated from its Table 4.
worlds:
  - {class: small, timeout: 80s, generate: {size: 5x5, count: 9, buttons: 10-80, seed: 2013}}
  - {class: medium, timeout: 160s, generate: {size: 7x7, count: 9, buttons: 22-168, seed: 2013}}
  - {class: large, timeout: 250s, generate: {size: 10x10, count: 9, buttons: 30-360, seed: 2013}}
  - {class: 13x13, timeout: 900s, generate: {size: 13x13, count: 4, buttons: 26-624, pull: 0.4, seed: 2013}}

interference:
  delay: [0.5, 1.5, 3]                    # mean seconds between changes
  impact: [0.05, 0.1, 0.2]                # mean share of doors that a change sets
  friendliness: [0, 0.15, 0.3, 0.5, 0.7]  # chance that such a door is set open

agents:
  - inactive
  - random
  - greedy
  - goap       # the in-process planner, charged for the work that it counts
  - goap-2013  # the same, charged 4 ms a ground action, as a planner call cost in 2013

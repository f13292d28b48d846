# Turn by turn, three piles of resources pay for combos and healing. The opponent steals once.
format: 1
name: duel
seed: 1
repeats: 2
worlds:
  - {class: scarce, timeout: 60s, duel: {deal: 7, count: 25}}   # 5 to 9 units a pile
  - {class: plenty, timeout: 60s, duel: {deal: 10, count: 25}}   # 8 to 12
interference:
  delay: [1, 3]                  # mean seconds between changes; a turn takes one
  impact: [0.1, 0.3, 0.6]        # chance that a change touches a pile
  friendliness: [0, 0.5, 1]      # chance that its next use takes one unit fewer, not one more
agents:
  - duellist-reactive   # the combo of highest utility, turn by turn
  - duellist-goap       # the cheapest win, healed when a pile surprises it
  - goap                # any win, quickly found, and nothing while there is none
  - goap-optimal        # the control: as goap, but with the cheapest win

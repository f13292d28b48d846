# The tasks with chance of which goap won under 0.2 or over 0.8 in the pilot.
format: 1
seed: 3001
repeats: 30
agents: [greedy-action, goap, hybrid]
worlds:
  - timeout: 1000s
    pddl:
      - chance/exploding-blocks/p01.pddl
      - chance/exploding-blocks/p05.pddl
      - chance/little-thiebaux/bus-fare.pddl
      - chance/little-thiebaux/machineshop.pddl
      - chance/triangle-tire/p02.pddl
      - chance/triangle-tire/p03.pddl
      - chance/triangle-tire/p05.pddl
      - chance/triangle-tire/p08.pddl

# The tasks with chance of which goap won between 0.2 and 0.8 in the pilot.
format: 1
seed: 3001
repeats: 30
agents: [greedy-action, goap, hybrid]
worlds:
  - timeout: 1000s
    pddl:
      - chance/doors/p1.pddl
      - chance/doors/p4.pddl
      - chance/exploding-blocks/p03.pddl
      - chance/islands/p1.pddl
      - chance/islands/p13.pddl
      - chance/little-thiebaux/climber.pddl
      - chance/little-thiebaux/river.pddl
      - chance/little-thiebaux/teleport.pddl
      - chance/tireworld/p01.pddl
      - chance/tireworld/p03.pddl
      - chance/tireworld/p07.pddl
      - chance/triangle-tire/p01.pddl

# In the pilot goap won 0.26, 0.23 and 0.78.
format: 1
seed: 3001
repeats: 10
agents: [greedy-action, goap, hybrid]
interference: {delay: [2, 4, 8], impact: 0.5}
worlds:
  - pddl:
      - chance/perestroika/problem.pddl
      - chance/perestroika/problem-2.pddl
      - chance/perestroika/problem-4.pddl
    rules: {gaps: fixed}
    timeout: 1000s

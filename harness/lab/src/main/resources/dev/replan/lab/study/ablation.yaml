# The agents that show what each of hybrid's parts contributes.
- hybrid
- {name: no-odds, agent: hybrid, without: [odds]}
- {name: no-learning, agent: hybrid, without: [learning]}
- {name: no-waiting, agent: hybrid, without: [waiting]}
- {name: no-caution, agent: hybrid, without: [caution]}
- {name: no-rivalry, agent: hybrid, without: [rivalry]}
- {name: no-polish, agent: hybrid, without: [polish]}

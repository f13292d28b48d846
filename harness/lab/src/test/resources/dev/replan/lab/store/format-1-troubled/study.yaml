name: troubles
worlds: [{class: a, generate: {size: 3x3, count: 2, buttons: 10}}]
interference: {delay: 3, impact: 0.1, friendliness: 0.5}
agents: [greedy, {name: slow, planner: goap, deliberation: {fixed: 5s}}, {name: talker, planner: talker, deliberation: free}, thrower]
planners:
  talker:
    command: [sh, "{here}/talk.sh", "{domain}", "{problem}"]
    environment: {LICENCE: open-sesame-1234}

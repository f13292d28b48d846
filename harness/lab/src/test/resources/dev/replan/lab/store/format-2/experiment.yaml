# Run with the plugins Ferry and Skipper of the cli module's tests.
name: format-2
worlds: [{class: river, ferry: 2, timeout: 20s}]
interference: {delay: 2, impact: 0.8, friendliness: 0.5, wind: [0, 0.3]}
agents: [goap, {name: timed, planner: goap, deliberation: measured}, skipper]

# Each option of the planning agent in the maze, at goap's price and at one second a call.
format: 1
name: options
seed: 1
repeats: 1

worlds:
  - {class: small, timeout: 80s, generate: {size: 5x5, count: 9, buttons: 10-80, seed: 2013}}
  - {class: medium, timeout: 160s, generate: {size: 7x7, count: 9, buttons: 22-168, seed: 2013}}
  - {class: large, timeout: 250s, generate: {size: 10x10, count: 9, buttons: 30-360, seed: 2013}}
  - {class: 13x13, timeout: 900s, generate: {size: 13x13, count: 4, buttons: 26-624, pull: 0.4, seed: 2013}}

interference:
  delay: [0.5, 1.5, 3]
  impact: 0.1
  friendliness: [0, 0.15, 0.3, 0.5, 0.7]

agents:
  - greedy
  - {name: plain, planner: goap}
  - {name: on-change, planner: goap, replan: on-change}
  - {name: on-shortcut, planner: goap, replan: on-shortcut}
  - {name: repair, planner: goap, repair: true}
  - {name: think-ahead, planner: goap, think-ahead: true}
  - {name: react, planner: goap, without-plan: react}
  - {name: react-ahead, planner: goap, without-plan: react, think-ahead: true}
  - {name: slow-plain, planner: goap, deliberation: {fixed: 1s}}
  - {name: slow-on-change, planner: goap, replan: on-change, deliberation: {fixed: 1s}}
  - {name: slow-on-shortcut, planner: goap, replan: on-shortcut, deliberation: {fixed: 1s}}
  - {name: slow-repair, planner: goap, repair: true, deliberation: {fixed: 1s}}
  - {name: slow-think-ahead, planner: goap, think-ahead: true, deliberation: {fixed: 1s}}
  - {name: slow-react, planner: goap, without-plan: react, deliberation: {fixed: 1s}}
  - {name: slow-react-ahead, planner: goap, without-plan: react, think-ahead: true, deliberation: {fixed: 1s}}

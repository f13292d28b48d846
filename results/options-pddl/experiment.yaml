# Each option of the planning agent in the three PDDL worlds, at goap's price and at one second a call.
format: 1
name: options-pddl
seed: 1
repeats: 3

worlds:
  - class: deliveries
    pddl: {domain: ../../domains/deliveries/domain.pddl, problems: ../../domains/deliveries/p*.pddl}
    durations: {drive: cost, default: 1s}
    volatile: {closed: helpful-when-false}
    timeout: auto
  - class: blocks
    pddl: {domain: ../../domains/blocks/domain.pddl, problems: ../../domains/blocks/p*.pddl}
    durations: 1s
    events: {knock-off: hostile, take-away: friendly, put-in-place: friendly}
    timeout: auto
  - class: keys
    pddl: {domain: ../../domains/keys/domain.pddl, problems: ../../domains/keys/p*.pddl}
    durations: {walk: 1s, unlock: 1.5s, default: 0.5s}
    volatile: {jammed: helpful-when-false}
    events: {warden-locks: hostile, warden-leaves-open: friendly}
    timeout: auto

interference:
  delay: [1, 3, 9]
  impact: [0.05, 0.2]
  friendliness: [0.3, 0.5, 0.7]

agents:
  - greedy-action
  - hybrid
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

# One search in four ways. With no interference, each episode is one call and then its plan.
repeats: 5
worlds:
  - class: blocks
    pddl: {domain: ../../../domains/blocks/domain.pddl, problems: ../../../domains/blocks/p*.pddl}
    events: {knock-off: hostile, take-away: friendly, put-in-place: friendly}
    timeout: 120s
interference: {delay: 3, impact: 0, friendliness: 0.5}
planners:
  lifted: {preset: pyperplan, lifted: true}
  living: {command: [python3, living_pyperplan.py], alive: true, environment: {PYTHONHASHSEED: 0}}
  unified: {command: [python3, unified_pyperplan.py], alive: true, environment: {PYTHONHASHSEED: 0}}
agents: [pyperplan, lifted, living, unified]

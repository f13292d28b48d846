# The study's design. Its worlds are the tasks of a folder, each with a meddler.
format: 1
name: study
seed: 2001
repeats: 3

interference:
  delay: [0.5, 2, 8]
  impact: 0.1
  friendliness: [0, 0.5]

agents:
  - greedy-action
  - goap
  - hybrid
  # Wall time would charge it for whatever else the machine does. This price is a least-squares fit
  # to the CPU time of 156 calls on other tasks of the same domains.
  - planner: lama-first
    deliberation: {model: modelled, fixed: 110ms, per-action: 350us, per-evaluation: 60us}
    limit: {time: 60s}  # far above any call, so that a busy machine does not make it give up

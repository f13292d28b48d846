# Agents that have a name but no class of their own, written as in an experiment file.

# The paper's planners took under 1 s for up to somewhat over 200 ground actions. This is our
# planner at that price. It is none of theirs.
goap-2013: {planner: goap, deliberation: {model: modelled, per-action: 4ms}}

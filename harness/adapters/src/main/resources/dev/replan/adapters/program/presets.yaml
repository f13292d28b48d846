# The planners that Replan knows by name. This is an ordinary --config file, so any entry can be
# copied and changed. docs/adding-a-planner.md explains the keys.
format: 1
planners:
  ff:
    description: "FF 2.3 (Hoffmann and Nebel): enforced hill-climbing"
    command: [ff, -o, "{domain}", -f, "{problem}"]
    also-named: [ffv-2.3]
    install: >
      Build FF 2.3 from its source (one copy is github.com/ronuchit/FF), or take the 32-bit ffv-2.3
      from the external-planners-pack of github.com/martinmodrak/planning4j.
    lacks: [action-costs, derived-predicates, numeric-fluents]
    plan:
      after: "^ff: found legal plan as follows"
      before: "^(time spent|plan cost)"
      # The heading of an empty plan.
      skip: '^step *$'
      # FF adds this for a disjunctive goal.
      added-step: reach-goal
    evaluations: 'evaluating (\d+) states'
    outcomes:
      - {output: "goal can be simplified to TRUE", means: empty-plan}
      - {output: "goal can be simplified to FALSE", means: unsolvable}
      - {exit: 0, output: "problem proven unsolvable", means: unsolvable}
      - output: "^too many operators"
        means: failed
        say: >
          the task has more actions than this build of FF allows; raise MAX_OPERATORS in its ff.h
          and build it again, or use another planner
      - output: "^too many predicates"
        means: failed
        say: >
          the task has more predicates than this build of FF allows; raise MAX_PREDICATES in its
          ff.h and build it again, or use another planner
      - {output: "increase MAX_PLAN_LENGTH", means: gave-up}
      - {output: "NO MEMORY in file", means: out-of-memory}

  metric-ff:
    preset: ff
    description: "Metric-FF (Hoffmann): FF with numbers"
    command: [metric-ff, -o, "{domain}", -f, "{problem}"]
    also-named: [Metric-FF]
    install: >
      Build Metric-FF from its source, or take the 32-bit metric-ff from the external-planners-pack
      of github.com/martinmodrak/planning4j, which stops at 50 ground actions.
    lacks: [action-costs, derived-predicates]

  blackbox:
    description: "BlackBox (Kautz and Selman): Graphplan, then SAT"
    # -M and -maxauto lift its defaults of 2048 nodes a layer and 50 layers.
    command: [blackbox, -o, "{domain}", -f, "{problem}", -M, 32760, -maxauto, 500]
    install: >
      Take the 32-bit blackbox from the external-planners-pack of
      github.com/martinmodrak/planning4j.
    lacks:
      - action-costs
      - negative-preconditions
      - disjunctive-preconditions
      - conditional-effects
      - derived-predicates
      - numeric-fluents
    respells: true
    plan: {after: "^Begin plan", before: "^End plan"}
    outcomes:
      - {exit: 0, output: "^Problem not solvable: (can't even reach|provably)", means: unsolvable}
      # It prints the same heading when it reaches its horizon, which proves nothing.
      - {exit: 0, output: "^NO SOLUTION", means: gave-up}

  sgplan:
    description: "SGPlan 6 (Hsu and Wah): subgoal partitioning"
    command: [sgplan6, -o, "{domain}", -f, "{problem}", -out, "{plan}"]
    also-named: [sgplan]
    install: >
      Take the 32-bit sgplan6 from the external-planners-pack of github.com/martinmodrak/planning4j.
      Its licence allows only non-commercial research.
    gives-up-silently: true
    outcomes:
      - {output: "goal can be simplified to (dis_)?FALSE", means: unsolvable}

  probe:
    description: "Probe (Lipovetzky and Geffner): greedy search with probes"
    command: [probe, -d, "{domain}", -i, "{problem}", -o, "{plan}"]
    install: Build Probe from github.com/aig-upf/probe.
    lacks: [conditional-effects, derived-predicates, numeric-fluents]
    plan: {added-step: reach-goal}
    outcomes:
      - {output: "goal can be simplified to TRUE", means: empty-plan}
      - {output: "goal can be simplified to FALSE", means: unsolvable}
      - {output: "std::bad_alloc", means: out-of-memory}
      - {exit: 0, output: "^Planning task not solvable", means: unsolvable}
      - {exit: 0, output: ";; Could not solve problem", means: unsolvable, say: its search ran out of states}

  lama-first:
    description: "Fast Downward's lama-first: the first plan of today's LAMA"
    command: [fast-downward, --plan-file, "{plan}", --alias, lama-first, "{domain}", "{problem}"]
    also-named: [fast-downward.py]
    # On a ground maze, looking for invariants takes far longer than the search.
    ground-arguments: [--translate-options, --invariant-generation-max-candidates, 0]
    install: Run scripts/install-planners fast-downward.
    lacks: [numeric-fluents]
    evaluations: 'Evaluated (\d+) state'
    expansions: 'Expanded (\d+) state'
    outcomes:
      - {exit: [1, 2, 3], output: "Solution found", means: solved}
      - {exit: [10, 11], means: unsolvable, say: Fast Downward found the task unsolvable}
      - exit: 12
        output: "Completely explored state space"
        means: unsolvable
        say: every reachable state was searched
      - {exit: [12, 13], means: gave-up}
      - {exit: [20, 22, 24], means: out-of-memory}
      # When a signal ends the search, the driver exits with 256 less its number: 232 is SIGXCPU.
      - {exit: [21, 23, 232], means: out-of-time}
      - {exit: 241, means: failed, say: its search was ended by SIGTERM}
      - {exit: 245, means: failed, say: its search was ended by SIGSEGV}
      - {exit: 247, means: failed, say: "its search was killed by SIGKILL, as when the system runs out of memory"}
      - {exit: 248, means: failed, say: its search was ended by SIGFPE}
      - {exit: 249, means: failed, say: its search was ended by SIGBUS}
      - {exit: 250, means: failed, say: its search was ended by SIGABRT}
      - {exit: 252, means: failed, say: its search was ended by SIGILL}
      - {exit: 254, means: failed, say: its search was ended by SIGINT}

  lama-2011:
    preset: lama-first
    description: "LAMA 2011 (Richter and Westphal), stopped at its first plan"
    # The first search of the alias seq-sat-lama-2011, which would go on to look for better plans.
    command:
      - fast-downward
      - --plan-file
      - "{plan}"
      - "{domain}"
      - "{problem}"
      - --search
      - "let(hlm, landmark_sum(lm_reasonable_orders_hps(lm_rhw()), pref=true), let(hff, ff(),
        lazy_greedy([hff, hlm], preferred=[hff, hlm], cost_type=one, reopen_closed=false)))"
    # That search ignores costs, and each version of Fast Downward has another option to say so.
    unit-costs: true
    # It looks for invariants, as it did in 2011.
    ground-arguments: []

  fd-lmcut:
    preset: lama-first
    description: "Fast Downward's A* with LM-cut: optimal plans"
    command: [fast-downward, --plan-file, "{plan}", --alias, seq-opt-lmcut, "{domain}", "{problem}"]
    # Of several increase effects Fast Downward counts one, and its plan would not be the cheapest.
    lacks: [summed-costs, conditional-effects, derived-predicates, numeric-fluents]

  pyperplan:
    description: "pyperplan: greedy best-first search with the FF heuristic, in Python"
    command: [pyperplan, --search, gbf, --heuristic, hff, "{domain}", "{problem}"]
    # Its ties fall by the order of sets, which would differ from call to call.
    environment: {PYTHONHASHSEED: 0}
    install: Run scripts/install-planners pyperplan.
    lacks:
      - action-costs
      - negative-preconditions
      - disjunctive-preconditions
      - conditional-effects
      - derived-predicates
      - numeric-fluents
    plan: {file: "{problem}.soln"}
    expansions: '(\d+) Nodes expanded'
    outcomes:
      - {exit: 0, output: "No solution could be found", means: unsolvable, say: every reachable state was searched}
      - {output: "^MemoryError", means: out-of-memory}

  enhsp:
    description: "ENHSP (Scala and others): greedy search for numeric planning"
    command: [enhsp, -o, "{domain}", -f, "{problem}", -sp, "{plan}", -planner, sat-hmrp]
    install: Run scripts/install-planners enhsp.
    lacks: [derived-predicates]
    evaluations: 'States Evaluated:(\d+)'
    expansions: 'Expanded Nodes:(\d+)'
    # It exits with 0 whatever happens.
    outcomes:
      - {output: "java.lang.OutOfMemoryError", means: out-of-memory}
      - {output: 'Syntax Error|^(Exception in thread|java\.\S+(Exception|Error))', means: failed}
      - {output: "^Problem Solved", means: solved}
      - {output: "^(Problem unsolvable|Unsolvable Problem)", means: unsolvable}

# shellcheck shell=bash disable=SC2154
# Real programs play maze episodes. With thinking free, each must plan, never fail, and arrive.
cat >"$scratch/real-planners.yaml" <<'YAML'
name: real-planners
repeats: 1
worlds:
  - {class: small, generate: {size: 5x5, count: 2}, timeout: 200s}
interference: {delay: 3, impact: 0.05, friendliness: 0.7}
agents:
  - {name: lama-first, planner: lama-first, deliberation: free}
  - {name: pyperplan, planner: pyperplan, deliberation: free}
  - {name: measured-lama, planner: lama-2011}
YAML
scripts/replan planners --check lama-first,pyperplan
scripts/replan run "$scratch/real-planners.yaml" --out "$scratch/real-planners"
awk -F, '
  NR == 1 { for (i = 1; i <= NF; i++) column[$i] = i; next }
  $column["success"] != "true" || $column["planner_calls"] < 1 || $column["failed_calls"] != 0 {
    print "a real planner did badly: " $0
    bad = 1
  }
  END { exit bad || NR != 7 }
' "$scratch/real-planners/episodes.csv"
scripts/replan bench harness/benchmarks/mazes/5x5-* --planners fd-lmcut,pyperplan \
  --optimal harness/benchmarks/mazes/expected.csv --out "$scratch/real-bench"
grep -q '^fd-lmcut,3,3,' "$scratch/real-bench/tables/excess.csv"

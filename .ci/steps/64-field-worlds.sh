# shellcheck shell=bash disable=SC2154
# Other people's files run unchanged: all those with chance or events, and competition tasks with a meddler.
field=$(cd ../shared/pddl && pwd)
cat >"$scratch/field.yaml" <<YAML
name: field
worlds:
  - {class: chance, pddl: "$field/chance", timeout: 60s}
  - {class: meddled, pddl: "$field/ipc", meddler: true, timeout: 60s}
interference: {delay: 3s, impact: 0.1, friendliness: 0.5}
agents: [random-action, greedy-action, goap, hybrid]
YAML
scripts/replan run "$scratch/field.yaml" --out "$scratch/field" >/dev/null
awk -F, '
  NR == 1 { for (i = 1; i <= NF; i++) column[$i] = i; next }
  $column["outcome"] == "error" || $column["failed_calls"] != 0 ||
  ($column["class"] ~ /^meddled/ && $column["agent"] == "goap" && $column["outcome"] == "failure") {
    print "an episode went wrong: " $0
    bad = 1
  }
  END { exit bad || NR != 1 + 4 * (23 + 47) }
' "$scratch/field/episodes.csv"

# The commands of the page, in a copy of the example that it names.
cp -r domains/ravine "$scratch/ravine"
awk '/^```/ { if (inside) exit; inside = 1; next } inside' docs/from-a-domain-to-a-report.md |
  (PATH=$PWD/scripts:$PATH && cd "$scratch/ravine" && bash -e >/dev/null)
test -s "$scratch/ravine/runs/my-study/report.html"

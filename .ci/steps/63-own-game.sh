# shellcheck shell=bash disable=SC2154
# A Maven project outside the checkout follows docs/your-own-game.md, down to its commands.
own_game_block() {
  awk -v fence="\`\`\`" -v mark="$1" '
    index($0, mark) { found = 1 }
    inside && $0 == fence { exit }
    inside { print }
    found && index($0, fence) == 1 { inside = 1 }' docs/your-own-game.md
}

forest=$scratch/forest
mkdir -p "$forest/src/main/java"
for class in Critter Forest; do own_game_block "$class.java" >"$forest/src/main/java/$class.java"; done
own_game_block forest.yaml >"$forest/forest.yaml"
own_game_block 'and depend on it' | outside_pom >"$forest/pom.xml"
for module in config worlds; do install_outside "$module"; done
"${outside_maven[@]}" -f "$forest/pom.xml" org.apache.maven.plugins:maven-compiler-plugin:3.14.0:compile
own_game_block 'mvn compile' | (PATH=$PWD/scripts:$PATH && cd "$forest" && bash -e)
grep -q berries "$forest/runs/forest/report.html"
test -s "$forest/runs/forest-break-even/tables/break-even.csv"

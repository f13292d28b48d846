# shellcheck shell=bash disable=SC2154
# A Maven project outside the checkout follows docs/your-own-game.md, down to its commands.
own_game_block() { block_after docs/your-own-game.md "$1"; }

forest=$scratch/forest
mkdir -p "$forest/src/main/java"
for class in Critter Forest; do own_game_block "$class.java" >"$forest/src/main/java/$class.java"; done
own_game_block forest.yaml >"$forest/forest.yaml"
own_game_block 'and depend on it' | outside_pom >"$forest/pom.xml"
compile_outside "$forest"
own_game_block 'mvn compile' | follow_in "$forest"
grep -q berries "$forest/runs/forest/report.html"
test -s "$forest/runs/forest-break-even/tables/break-even.csv"

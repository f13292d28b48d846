# shellcheck shell=bash disable=SC2154
# A Maven project outside the checkout, which depends on the planning jar alone, runs the first
# example of docs/embedding.md.
first_block() {
  awk -v fence="\`\`\`" -v kind="$1" \
    '$0 == fence kind { inside = 1; next } inside && $0 == fence { exit } inside' docs/embedding.md
}

game=$scratch/game
mkdir -p "$game/src/main/java"
first_block java >"$game/src/main/java/Cake.java"
first_block xml | outside_pom >"$game/pom.xml"
compile_outside "$game"

game_classpath=$(<"$game/classpath.txt")
if [[ $game_classpath == *:* ]]; then
  echo "The planning jar brings other jars with it: $game_classpath" >&2
  exit 1
fi
java -cp "$game/target/classes:$game_classpath" Cake | diff <(first_block text) -

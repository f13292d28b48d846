# shellcheck shell=bash disable=SC2154
# An empty folder becomes the Maven project of docs/a-villager.md, which plays and writes its report.
villager_block() { block_after docs/a-villager.md "$1"; }

village=$scratch/village
mkdir -p "$village/src/main/java"
for file in pom.xml valley.yaml src/main/java/{Villager,Game,Valley}.java; do
  villager_block "$file" >"$village/$file"
done
compile_outside "$village"
java -cp "$village/target/classes:$(<"$village/classpath.txt")" Game | diff <(villager_block 'It prints') -
villager_block 'Compile again' | follow_in "$village"
grep -q 'gold left over' "$village/runs/valley/report.html"
grep -q 'script,villager\|villager,script' "$village/runs/valley/statistics/verdicts.csv"
if grep -q ',error,' "$village/runs/valley/episodes.csv"; then
  echo "An episode of docs/a-villager.md ended in an error" >&2
  exit 1
fi

# shellcheck shell=bash disable=SC2154
# A Maven project outside the checkout, which depends on the planning jar alone, runs the first
# example of docs/embedding.md. It has a local repository of its own, so nothing is installed.
first_block() {
  awk -v fence="\`\`\`" -v kind="$1" \
    '$0 == fence kind { inside = 1; next } inside && $0 == fence { exit } inside' docs/embedding.md
}

game=$scratch/game
mkdir -p "$game/src/main/java"
first_block java >"$game/src/main/java/Cake.java"
cat >"$game/pom.xml" <<POM
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>example</groupId>
  <artifactId>game</artifactId>
  <version>1</version>
  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>
  <dependencies>
$(first_block xml)
  </dependencies>
</project>
POM

game_maven=(mvn --batch-mode --quiet "-Dmaven.repo.local=$scratch/game-repository" -f "$game/pom.xml")
install_file=org.apache.maven.plugins:maven-install-plugin:3.1.3:install-file
planning_jar=$(echo "$PWD"/harness/planning/target/replan-planning-*[0-9].jar)
"${game_maven[@]}" "$install_file" "-Dfile=$PWD/pom.xml" "-DpomFile=$PWD/pom.xml"
"${game_maven[@]}" "$install_file" "-Dfile=$planning_jar" "-DpomFile=$PWD/harness/planning/pom.xml"
"${game_maven[@]}" org.apache.maven.plugins:maven-compiler-plugin:3.14.0:compile \
  org.apache.maven.plugins:maven-dependency-plugin:3.8.1:build-classpath \
  "-Dmdep.outputFile=$game/classpath.txt"

game_classpath=$(<"$game/classpath.txt")
if [[ $game_classpath == *:* ]]; then
  echo "The planning jar brings other jars with it: $game_classpath" >&2
  exit 1
fi
java -cp "$game/target/classes:$game_classpath" Cake | diff <(first_block text) -

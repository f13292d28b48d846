# shellcheck shell=bash disable=SC2154
# What the Maven projects outside the checkout share. They have a local repository of their own, so
# nothing is installed.
outside_maven=(mvn --batch-mode --quiet "-Dmaven.repo.local=$scratch/outside-repository")

install_file() {
  "${outside_maven[@]}" --non-recursive org.apache.maven.plugins:maven-install-plugin:3.1.3:install-file \
    "-Dfile=$1" "-DpomFile=$2"
}

install_outside() {
  install_file "$(echo "$PWD/harness/$1/target/replan-$1"-*[0-9].jar)" "$PWD/harness/$1/pom.xml"
}

# Prints a project that has the dependencies on standard input.
outside_pom() {
  cat <<POM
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
$(cat)
  </dependencies>
</project>
POM
}

# Compiles the project in a folder, and writes its classpath.txt.
compile_outside() {
  "${outside_maven[@]}" -f "$1/pom.xml" org.apache.maven.plugins:maven-compiler-plugin:3.14.0:compile \
    org.apache.maven.plugins:maven-dependency-plugin:3.8.1:build-classpath \
    "-Dmdep.outputFile=$1/classpath.txt"
}

# Prints the first code block of a page that follows some words.
block_after() {
  awk -v fence="\`\`\`" -v mark="$2" '
    index($0, mark) { found = 1 }
    inside && $0 == fence { exit }
    inside { print }
    found && index($0, fence) == 1 { inside = 1 }' "$1"
}

# Runs the commands on standard input in a folder, with replan on the path.
follow_in() {
  (PATH=$PWD/scripts:$PATH && cd "$1" && bash -e)
}

install_file "$PWD/pom.xml" "$PWD/pom.xml"
for module in planning config worlds; do install_outside "$module"; done

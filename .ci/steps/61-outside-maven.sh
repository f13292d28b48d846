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

install_file "$PWD/pom.xml" "$PWD/pom.xml"
install_outside planning

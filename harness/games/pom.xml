<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.replan</groupId>
    <artifactId>replan</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>replan-games</artifactId>
  <description>The game worlds, each an example of the kit.</description>

  <dependencies>
    <dependency>
      <groupId>dev.replan</groupId>
      <artifactId>replan-worlds</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.replan</groupId>
      <artifactId>replan-pddl</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>

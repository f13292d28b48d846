<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.replan</groupId>
    <artifactId>replan</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>replan-adapters</artifactId>
  <description>Planners and agents as processes, their presets, PDDL4J and the Planning4J bridge.</description>

  <dependencies>
    <dependency>
      <groupId>dev.replan</groupId>
      <artifactId>replan-pddl</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.replan</groupId>
      <artifactId>replan-pddl4j</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.replan</groupId>
      <artifactId>replan-worlds</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
    </dependency>
  </dependencies>
</project>

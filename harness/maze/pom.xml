<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.replan</groupId>
    <artifactId>replan</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>replan-maze</artifactId>
  <description>The paper's world, with its agents, rules and picture.</description>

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
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>../../domains/maze</directory>
        <includes>
          <include>domain.pddl</include>
        </includes>
        <targetPath>dev/replan/maze</targetPath>
      </resource>
    </resources>
  </build>
</project>

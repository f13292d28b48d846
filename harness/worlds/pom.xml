<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.replan</groupId>
    <artifactId>replan</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>replan-worlds</artifactId>
  <description>The episode contract, the clock, the kit for writing a world, and agents for any world.</description>

  <properties>
    <api.skip>false</api.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.replan</groupId>
      <artifactId>replan-config</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>

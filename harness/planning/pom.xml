<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.replan</groupId>
    <artifactId>replan</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>replan-planning</artifactId>
  <description>The task model, planners and agent runtime. Needs only the JDK.</description>

  <properties>
    <api.skip>false</api.skip>
    <!-- Other modules wait for this one, so its tests may take a second core. -->
    <forkCount>2</forkCount>
  </properties>
</project>

<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.boggle4j</groupId>
    <artifactId>boggle-examples</artifactId>
    <version>${revision}</version>
  </parent>

  <artifactId>boggle-common</artifactId>
  <name>boggle-common</name>
  <description>Deals boards for all the games, and writes the page's messages.</description>

  <dependencies>
    <dependency>
      <groupId>io.github.boggle4j</groupId>
      <artifactId>boggle-core</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.boggle4j</groupId>
      <artifactId>boggle-languages</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>

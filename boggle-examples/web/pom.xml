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

  <artifactId>boggle-web</artifactId>
  <name>boggle-web</name>
  <description>The pages: the one for rooms as a jar for the server, and the source of the solo page.</description>

  <build>
    <resources>
      <resource>
        <directory>src/main/page</directory>
        <targetPath>io/github/boggle4j/examples/web</targetPath>
        <includes>
          <include>shared/*</include>
          <include>rooms/*</include>
        </includes>
      </resource>
    </resources>
  </build>
</project>

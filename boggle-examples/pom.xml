<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.boggle4j</groupId>
    <artifactId>boggle4j</artifactId>
    <version>${revision}</version>
  </parent>

  <artifactId>boggle-examples</artifactId>
  <packaging>pom</packaging>
  <name>boggle-examples</name>
  <description>Programs on boggle-core, one in each module.</description>

  <modules>
    <module>minimal-game</module>
    <module>common</module>
    <module>definitions</module>
    <module>desktop</module>
    <module>web</module>
    <module>server</module>
    <module>cli</module>
  </modules>

  <properties>
    <selenium.version>4.53.0</selenium.version>
  </properties>

  <dependencyManagement>
    <dependencies>
      <!-- extJWNL asks for 1.7, which would not find a logger of version 2 and would say so. -->
      <dependency>
        <groupId>org.slf4j</groupId>
        <artifactId>slf4j-bom</artifactId>
        <version>2.0.20</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <profiles>
    <!-- The page without a server: mvn -Pweb package -->
    <profile>
      <id>web</id>
      <modules>
        <module>web/engine</module>
      </modules>
    </profile>
    <!-- The tests that need a display and Chromium: xvfb-run mvn verify -Pe2e -->
    <profile>
      <id>e2e</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-failsafe-plugin</artifactId>
            <executions>
              <execution>
                <goals>
                  <goal>integration-test</goal>
                  <goal>verify</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>

<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.boggle4j</groupId>
    <artifactId>boggle4j</artifactId>
    <version>2.1.0</version>
    <relativePath>../..</relativePath>
  </parent>

  <artifactId>boggle-web</artifactId>
  <name>boggle-web</name>
  <description>The page without a server, written to boggle-examples/target/web.</description>

  <properties>
    <teavm.version>0.16.0</teavm.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.github.boggle4j</groupId>
      <artifactId>boggle-core</artifactId>
    </dependency>
    <!-- Only its packages deal and round are used, which need no library. -->
    <dependency>
      <groupId>io.github.boggle4j</groupId>
      <artifactId>boggle-examples</artifactId>
      <version>${project.version}</version>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-classlib</artifactId>
      <version>${teavm.version}</version>
    </dependency>
    <!-- TeaVM's own annotations refer to these. -->
    <dependency>
      <groupId>org.jetbrains</groupId>
      <artifactId>annotations</artifactId>
      <version>26.1.0</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.teavm</groupId>
        <artifactId>teavm-maven-plugin</artifactId>
        <version>${teavm.version}</version>
        <configuration>
          <mainClass>io.github.boggle4j.web.Engine</mainClass>
          <targetDirectory>${project.build.directory}/script</targetDirectory>
          <optimizationLevel>ADVANCED</optimizationLevel>
        </configuration>
        <executions>
          <execution>
            <id>webassembly</id>
            <goals>
              <goal>compile</goal>
              <goal>copy-webassembly-gc-runtime</goal>
            </goals>
            <configuration>
              <targetType>WEBASSEMBLY_GC</targetType>
              <targetFileName>engine.wasm</targetFileName>
              <modular>true</modular>
            </configuration>
          </execution>
          <execution>
            <id>javascript</id>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <targetFileName>engine.js</targetFileName>
              <jsModuleType>ES2015</jsModuleType>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <arguments>
                <argument>-Djava.awt.headless=true</argument>
                <argument>${project.basedir}/src/build/BuildSite.java</argument>
                <argument>${project.basedir}/../..</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>

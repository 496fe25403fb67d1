<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.hindsight</groupId>
    <artifactId>hindsight</artifactId>
    <version>1.0.0</version>
  </parent>
  <artifactId>shared</artifactId>

  <dependencies>
    <dependency>
      <groupId>dev.hindsight</groupId>
      <artifactId>engine</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.1.0</version>
        <executions>
          <!-- A client of another build may mispredict for ever, or lack a fix. See Hello. -->
          <execution>
            <id>checksum-of-sources</id>
            <phase>generate-sources</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <checksum totalproperty="sources" todir="${project.build.directory}/checksums" forceoverwrite="true">
                  <fileset dir="${project.basedir}/.." includes="engine/src/main/** engine-browser/src/main/** shared/src/main/** web-client/src/main/** webapp/src/main/**"/>
                </checksum>
                <copy file="src/main/templates/Build.java" todir="${project.build.directory}/filled" overwrite="true">
                  <filterset>
                    <filter token="SOURCES" value="${sources}"/>
                  </filterset>
                </copy>
                <!-- Only when it differs, or every build would compile the module again. -->
                <copy todir="${project.build.directory}/generated-sources/build/dev/hindsight/room/protocol" overwrite="true">
                  <fileset dir="${project.build.directory}/filled">
                    <different targetdir="${project.build.directory}/generated-sources/build/dev/hindsight/room/protocol"/>
                  </fileset>
                </copy>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>build-helper-maven-plugin</artifactId>
        <version>3.6.0</version>
        <executions>
          <execution>
            <goals>
              <goal>add-source</goal>
            </goals>
            <configuration>
              <sources>
                <source>${project.build.directory}/generated-sources/build</source>
              </sources>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- The simulations are all throughput, and need no short pauses. -->
          <argLine>-XX:+UseParallelGC</argLine>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- For scripts/test, which runs this module's tests by themselves, beside the tests of the JAR. -->
    <profile>
      <id>without-simulated-tests</id>
      <properties>
        <skipTests>true</skipTests>
      </properties>
    </profile>
  </profiles>
</project>

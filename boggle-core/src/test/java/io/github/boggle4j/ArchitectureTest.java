package io.github.boggle4j;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.GeneralCodingRules;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final String ROOT = "io.github.boggle4j.";
  private static final List<String> LAYERS =
      List.of(
          "text",
          "board",
          "dice",
          "score",
          "words",
          "language",
          "time",
          "sound",
          "game",
          "puzzle",
          "match",
          "store");
  private static final JavaClasses LIBRARY =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .withImportOption(location -> !location.contains("/languages/"))
          .importPackages("io.github.boggle4j");

  @Test
  void eachPackageUsesOnlyThoseAboveIt() {
    classes().should().resideInAnyPackage(packages(LAYERS)).check(LIBRARY);
    for (int layer = 0; layer < LAYERS.size() - 1; layer++) {
      noClasses()
          .that()
          .resideInAPackage(ROOT + LAYERS.get(layer) + "..")
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(packages(LAYERS.subList(layer + 1, LAYERS.size())))
          .check(LIBRARY);
    }
  }

  @Test
  void theLibraryPrintsNothingAndStartsNoThread() {
    GeneralCodingRules.NO_CLASSES_SHOULD_ACCESS_STANDARD_STREAMS.check(LIBRARY);
    noClasses()
        .should()
        .callMethod(Thread.class, "start")
        .orShould()
        .dependOnClassesThat()
        .belongToAnyOf(Executors.class, java.util.Timer.class)
        .check(LIBRARY);
  }

  @Test
  void noClassIsLoadedByName() {
    noClasses()
        .should()
        .callMethod(Class.class, "forName", String.class)
        .orShould()
        .dependOnClassesThat()
        .resideInAPackage("java.lang.reflect")
        .check(LIBRARY);
  }

  @Test
  void nothingDependsOnTheDefaultLocaleOrCharset() {
    noClasses()
        .should()
        .callMethod(String.class, "toLowerCase")
        .orShould()
        .callMethod(String.class, "toUpperCase")
        .orShould()
        .callMethod(String.class, "format", String.class, Object[].class)
        .orShould()
        .callMethod(String.class, "getBytes")
        .check(LIBRARY);
  }

  /** Under WasmGC, a look-up in an empty copy divides by zero. Durations has the other reason. */
  @Test
  void noCallIsMadeThatIsFaultyUnderTeaVm() {
    noClasses()
        .should()
        .callMethod(Set.class, "copyOf", Collection.class)
        .orShould()
        .callMethod(Map.class, "copyOf", Map.class)
        .orShould()
        .callMethod(Duration.class, "parse", CharSequence.class)
        .check(LIBRARY);
  }

  @Test
  void noMessageNamesACommandLineOption() throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
      assertThat(files.filter(Files::isRegularFile))
          .isNotEmpty()
          .allSatisfy(
              file -> assertThat(file).content(UTF_8).doesNotContainPattern("\".*[ (\"]--[a-z]"));
    }
  }

  @Test
  void onlyEnumsAndExceptionsAreSerializable() {
    List<JavaClass> exported =
        LIBRARY.stream()
            .filter(type -> LAYERS.contains(type.getPackageName().substring(ROOT.length())))
            .toList();
    assertThat(exported)
        .isNotEmpty()
        .noneMatch(
            type ->
                type.isAssignableTo(Serializable.class)
                    && !type.isEnum()
                    && !type.isAssignableTo(Throwable.class));
  }

  private static String[] packages(List<String> layers) {
    return layers.stream().map(layer -> ROOT + layer + "..").toArray(String[]::new);
  }
}

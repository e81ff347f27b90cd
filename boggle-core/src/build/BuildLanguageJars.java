import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.boggle4j.dice.DiceSet;
import io.github.boggle4j.language.Language;
import io.github.boggle4j.text.Folding;
import io.github.boggle4j.words.WordListReader;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * Builds a jar for each folder of src/data/languages: its pack, its licences, and a module that
 * holds them. Maven runs this file, and it is in no jar.
 */
final class BuildLanguageJars {
  private final String id;
  private final Path module;
  private final Path data;
  private final Path target;
  private final Map<String, byte[]> entries = new TreeMap<>();

  private BuildLanguageJars(String id, Path module, Path target) {
    this.id = id;
    this.module = module;
    this.data = module.resolve("src/data/languages").resolve(id);
    this.target = target;
  }

  /** Takes the module's folder, the core jar's path without ".jar", a time stamp, and the ids. */
  public static void main(String[] args) {
    Path module = Path.of(args[0]);
    LocalDateTime time = OffsetDateTime.parse(args[2]).toLocalDateTime();
    Stream.of(args)
        .skip(3)
        .parallel()
        .forEach(
            id -> {
              Path jar = Path.of(args[1] + "-" + id + ".jar");
              try {
                new BuildLanguageJars(id, module, jar.getParent()).build(jar, time);
              } catch (IOException e) {
                throw new UncheckedIOException(e);
              }
            });
  }

  private void build(Path jar, LocalDateTime time) throws IOException {
    if (isUpToDate(jar)) {
      return;
    }
    String pack = "boggle4j-languages/" + id + ".pack";
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    language().write(bytes);
    entries.put(pack, bytes.toByteArray());
    addText(
        "META-INF/native-image/io.github.boggle4j/boggle-core-" + id + "/resource-config.json",
        "{\"resources\": {\"includes\": [{\"pattern\": \"\\\\Q" + pack + "\\\\E\"}]}}\n");
    addLicences();
    addModule();
    // An interrupted build must leave no jar that looks up to date.
    Path unfinished = target.resolve(id + ".unfinished");
    write(unfinished, time);
    Files.move(unfinished, jar, StandardCopyOption.REPLACE_EXISTING);
  }

  private boolean isUpToDate(Path jar) throws IOException {
    long built = jar.toFile().lastModified();
    for (String input : List.of("src/build", "src/data", "src/main", "../NOTICE", "../pom.xml")) {
      try (Stream<Path> files = Files.walk(module.resolve(input))) {
        if (files.anyMatch(file -> file.toFile().lastModified() >= built)) {
          return false;
        }
      }
    }
    return true;
  }

  private Language language() throws IOException {
    Properties settings = new Properties();
    try (Reader in = Files.newBufferedReader(data.resolve("language.properties"))) {
      settings.load(in);
    }
    List<String> words = new ArrayList<>();
    List<String> common = new ArrayList<>();
    try (InputStream in = new GZIPInputStream(Files.newInputStream(data.resolve("words.txt.gz")))) {
      for (String line : new String(in.readAllBytes(), UTF_8).split("\n")) {
        words.add(line.replace("*", ""));
        if (line.endsWith("*")) {
          common.add(line.replace("*", ""));
        }
      }
    }
    Folding folding = Folding.parse(settings.getProperty("folding"));
    Language language =
        Language.of(id, WordListReader.standard().withFolding(folding).of(words))
            .withSpellings(words)
            .withCommonWords(common)
            .withHiddenWords(Files.readAllLines(data.resolve("hidden.txt")));
    for (String size : List.of("4x4", "5x5", "6x6")) {
      String dice = settings.getProperty("dice." + size);
      language = language.withDice(dice.contains(" ") ? DiceSet.parse(dice) : DiceSet.byId(dice));
    }
    return language;
  }

  /** They lie in a folder of the language's own, so that jars can be merged. */
  private void addLicences() throws IOException {
    Path core = module.resolve("src/main/resources/META-INF/licenses");
    List<Path> files = new ArrayList<>();
    files.addAll(List.of(module.resolve("../NOTICE"), module.resolve("../LICENSE")));
    files.addAll(List.of(core.resolve("cuss.txt"), core.resolve("naughty-words.txt")));
    files.addAll(filesIn(data.resolve("licenses")));
    files.addAll(filesIn(data.resolveSibling("licenses")));
    for (Path file : files) {
      entries.put("META-INF/licenses/" + id + "/" + file.getFileName(), Files.readAllBytes(file));
    }
  }

  /** A module that provides a service of the core is loaded with it, with no "requires". */
  private void addModule() throws IOException {
    String name = "io.github.boggle4j.language." + id;
    String service = "io.github.boggle4j.language.internal.LanguageJar";
    Path sources = Files.createDirectories(target.resolve("languages/" + id + "/sources"));
    Path classes = sources.resolveSibling("classes");
    Path descriptor =
        Files.writeString(
            sources.resolve("module-info.java"),
            "module %s { requires io.github.boggle4j; provides %s with %s.Jar; }"
                .formatted(name, service, name));
    Path provider =
        Files.writeString(
            sources.resolve("Jar.java"),
            "package %s; public final class Jar implements %s {}".formatted(name, service));
    String core = target.resolve("classes").toString();
    String[] options = {
      "--release",
      "17",
      "-p",
      core,
      "-d",
      classes.toString(),
      descriptor.toString(),
      provider.toString()
    };
    if (ToolProvider.findFirst("javac").orElseThrow().run(System.out, System.err, options) != 0) {
      throw new IOException("the module " + name + " does not compile");
    }
    for (Path file : filesIn(classes)) {
      entries.put(classes.relativize(file).toString().replace('\\', '/'), Files.readAllBytes(file));
    }
  }

  private void addText(String name, String text) {
    entries.put(name, text.getBytes(UTF_8));
  }

  private void write(Path jar, LocalDateTime time) throws IOException {
    try (ZipOutputStream out =
        new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(jar)))) {
      for (Map.Entry<String, byte[]> file : entries.entrySet()) {
        ZipEntry entry = new ZipEntry(file.getKey());
        entry.setTimeLocal(time);
        out.putNextEntry(entry);
        out.write(file.getValue());
      }
    }
  }

  private static List<Path> filesIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(Files::isRegularFile).toList();
    }
  }
}

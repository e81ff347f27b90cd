import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import javax.imageio.ImageIO;

/** Joins the server's page, the engine and the words into one folder. Maven runs this file. */
final class BuildSite {
  private static final String OFFLINE_WORKER = "offline-worker.js";
  private static final String HEAD =
      """
      <meta http-equiv="Content-Security-Policy" content="default-src 'self'; base-uri 'none'" />
      <link rel="manifest" href="manifest.json" />
      <link rel="apple-touch-icon" href="icon-192.png" />
      """;

  private final Path root;
  private final Map<String, byte[]> files = new TreeMap<>();

  private BuildSite(Path root) {
    this.root = root;
  }

  /** Takes the project's folder. */
  public static void main(String[] args) throws IOException, NoSuchAlgorithmException {
    BuildSite site = new BuildSite(Path.of(args[0]));
    site.addPage();
    site.addWords("boggle-core/target/classes");
    site.addWords("boggle-core/languages/target/classes");
    site.addOfflineWorker();
    site.write(site.root.resolve("boggle-examples/target/web"));
  }

  private void addPage() throws IOException {
    add("boggle-examples/src/main/resources/io/github/boggle4j/examples/host", "assets/");
    add("boggle-examples/web/src/main/site", "");
    add("boggle-examples/web/target/script", "assets/");
    files.keySet().removeIf(path -> path.endsWith(".d.ts"));
    files
        .keySet()
        .removeIf(path -> path.matches("assets/(connection|leaving|protocol|server)\\.js"));
    // Without these, each level of imports waits for the one before.
    String preloads =
        files.keySet().stream()
            .filter(path -> path.matches("assets/(?!engine|classes|worker|support).*\\.js"))
            .map(path -> "<link rel=\"modulepreload\" href=\"" + path + "\" />\n")
            .collect(joining());
    String page =
        new String(files.remove("assets/index.html"), UTF_8)
            .replace("<title>", HEAD + preloads + "<title>")
            .replace("<body>", "<body data-standalone><script src=\"assets/support.js\"></script>");
    files.put("index.html", page.getBytes(UTF_8));
    files.put("icon-192.png", icon(192));
    files.put("icon-512.png", icon(512));
    files.put("NOTICE.txt", Files.readAllBytes(root.resolve("NOTICE")));
    files.put("licenses/boggle4j.txt", Files.readAllBytes(root.resolve("LICENSE")));
  }

  private void addWords(String classes) throws IOException {
    add(classes + "/META-INF/licenses", "licenses/");
    for (Path pack : filesIn(root.resolve(classes + "/boggle4j-languages"))) {
      ByteArrayOutputStream zipped = new ByteArrayOutputStream();
      try (OutputStream out = new GZIPOutputStream(zipped)) {
        Files.copy(pack, out);
      }
      files.put(
          "words/" + pack.getFileName().toString().replace(".pack", ".bin"), zipped.toByteArray());
    }
  }

  private void addOfflineWorker() throws NoSuchAlgorithmException {
    String code = new String(files.remove(OFFLINE_WORKER), UTF_8);
    // Some hosts add to a page, so its hash is not checked.
    StringBuilder hashes = new StringBuilder("\"./\": \"\",\n");
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      if (!file.getKey().matches("index.html|licenses/.*")) {
        hashes.append("\"" + file.getKey() + "\": \"sha256-" + hash(file.getValue()) + "\",\n");
      }
    }
    String release = hash((hashes + code + hash(files.get("index.html"))).getBytes(UTF_8));
    String script =
        "const RELEASE = \"" + release + "\";\nconst FILES = {\n" + hashes + "};\n" + code;
    files.put(OFFLINE_WORKER, script.getBytes(UTF_8));
  }

  private static String hash(byte[] bytes) throws NoSuchAlgorithmException {
    return Base64.getEncoder().encodeToString(MessageDigest.getInstance("SHA-256").digest(bytes));
  }

  /** Draws four tiles, three of them traced, within the middle that every phone shows. */
  private static byte[] icon(int side) throws IOException {
    BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
    Graphics2D pen = image.createGraphics();
    pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    pen.scale(side / 20.0, side / 20.0);
    pen.setColor(new Color(0x0e1525));
    pen.fillRect(0, 0, 20, 20);
    for (int tile = 0; tile < 4; tile++) {
      pen.setColor(new Color(tile == 2 ? 0xe9eef7 : 0x22d3ee));
      pen.fill(
          new RoundRectangle2D.Double(4 + 6.5 * (tile % 2), tile < 2 ? 4 : 10.5, 5.5, 5.5, 2, 2));
    }
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    ImageIO.write(image, "png", png);
    return png.toByteArray();
  }

  private void add(String folder, String prefix) throws IOException {
    for (Path file : filesIn(root.resolve(folder))) {
      String path =
          root.resolve(folder).relativize(file).toString().replace(File.separatorChar, '/');
      files.put(prefix + path, Files.readAllBytes(file));
    }
  }

  private static List<Path> filesIn(Path folder) throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      return all.filter(Files::isRegularFile).toList();
    }
  }

  private void write(Path site) throws IOException {
    for (Path stale : filesIn(Files.createDirectories(site))) {
      Files.delete(stale);
    }
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      Path path = site.resolve(file.getKey());
      Files.createDirectories(path.getParent());
      Files.write(path, file.getValue());
    }
  }
}

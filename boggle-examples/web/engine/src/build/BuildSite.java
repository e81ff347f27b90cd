import static java.nio.charset.StandardCharsets.UTF_8;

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

/** Copies the solo page, the engine and the words into one folder. Maven runs this file. */
final class BuildSite {
  private static final String WEB = "boggle-examples/web/";

  /** The solo page's files that must lie at the top of the site. The others go into assets. */
  private static final List<String> AT_THE_TOP =
      List.of("index.html", "manifest.json", "offline-worker.js");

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
    site.addRelease();
    site.write(site.root.resolve("boggle-examples/target/web"));
  }

  private void addPage() throws IOException {
    add(WEB + "src/main/page/shared", "shared/");
    add(WEB + "src/main/page/solo", "assets/");
    add(WEB + "engine/target/script", "assets/");
    add(WEB + "engine/src/main/licenses", "licenses/");
    files.keySet().removeIf(path -> path.endsWith(".d.ts"));
    AT_THE_TOP.forEach(name -> files.put(name, files.remove("assets/" + name)));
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

  /** Writes what the offline worker needs to know: this deployment's name, and its files. */
  private void addRelease() throws NoSuchAlgorithmException {
    // Some hosts add to a page, so its hash is not checked.
    StringBuilder hashes = new StringBuilder("\"./\": \"\",\n");
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      if (!file.getKey().matches("index.html|offline-worker.js|licenses/.*")) {
        hashes.append("\"" + file.getKey() + "\": \"sha256-" + hash(file.getValue()) + "\",\n");
      }
    }
    String release =
        hash(
            (hashes + hash(files.get("index.html")) + hash(files.get("offline-worker.js")))
                .getBytes(UTF_8));
    String script = "const RELEASE = \"" + release + "\";\nconst FILES = {\n" + hashes + "};\n";
    files.put("release.js", script.getBytes(UTF_8));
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

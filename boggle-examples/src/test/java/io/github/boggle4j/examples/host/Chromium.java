package io.github.boggle4j.examples.host;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.regex.Pattern;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * One headless Chromium for a class of tests, which fails a test whose pages had a fault. It is
 * {@code chromium} on the path, unless {@code -Dboggle.chromium} names another.
 */
final class Chromium implements BeforeAllCallback, AfterAllCallback {
  private static final Pattern LISTENING = Pattern.compile("listening on (ws://\\S+)\\s");

  private final Queue<JsonNode> faults = new ConcurrentLinkedQueue<>();
  private final List<String> devices = new ArrayList<>();
  private volatile boolean outageExpected;
  private BrowserProcess process;
  private RemoteControl browser;
  private int port;

  @Override
  public void beforeAll(ExtensionContext context) throws Exception {
    process = new BrowserProcess();
    List<String> command =
        new ArrayList<>(
            List.of(
                System.getProperty("boggle.chromium", "chromium"),
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--disable-dev-shm-usage",
                "--no-first-run",
                "--no-startup-window",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                "--remote-debugging-port=0",
                "--user-data-dir=" + process.profile));
    if (System.getProperty("user.name").equals("root")) {
      command.add("--no-sandbox");
    }
    URI address = URI.create(process.start(command, LISTENING));
    port = address.getPort();
    browser = new RemoteControl(port, address.getPath(), event -> {});
  }

  /** Returns a touch screen with storage of its own. */
  GamePage phone(int width, int height) throws Exception {
    return new GamePage(newTab(newDevice()), width, height, true);
  }

  GamePage phone() throws Exception {
    return phone(375, 667);
  }

  GamePage desktop() throws Exception {
    return new GamePage(newTab(newDevice()), 1280, 800, false);
  }

  /** Closes a phone's tab, and opens another on the same phone. */
  GamePage reopen(GamePage page) throws Exception {
    Tab next = newTab(page.tab.device);
    browser.call("Target.closeTarget", "targetId", page.tab.id);
    return new GamePage(next, 375, 667, true);
  }

  private String newDevice() throws Exception {
    String device = browser.call("Target.createBrowserContext").path("browserContextId").asText();
    devices.add(device);
    return device;
  }

  private Tab newTab(String device) throws Exception {
    String id =
        browser
            .call("Target.createTarget", "url", "about:blank", "browserContextId", device)
            .path("targetId")
            .asText();
    return new Tab(device, id, new RemoteControl(port, "/devtools/page/" + id, this::note));
  }

  /** Lets requests fail for the rest of this test. */
  void expectOutage() {
    outageExpected = true;
  }

  /** Faults are uncaught exceptions, failed loads and breaches of the content security policy. */
  private void note(JsonNode event) {
    JsonNode entry = event.at("/params/entry");
    boolean excused = outageExpected && entry.path("source").asText().equals("network");
    if (event.path("method").asText().equals("Runtime.exceptionThrown")
        || (entry.path("level").asText().equals("error") && !excused)) {
      faults.add(event);
    }
  }

  void closePages() throws Exception {
    for (String device : devices) {
      browser.call("Target.disposeBrowserContext", "browserContextId", device);
    }
    List<JsonNode> found = List.copyOf(faults);
    devices.clear();
    faults.clear();
    outageExpected = false;
    assertThat(found).as("the page's faults").isEmpty();
  }

  @Override
  public void afterAll(ExtensionContext context) throws IOException {
    process.close();
  }
}

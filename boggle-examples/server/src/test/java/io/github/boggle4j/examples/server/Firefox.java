package io.github.boggle4j.examples.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;
import org.openqa.selenium.interactions.Actions;

/** A headless Firefox with one tab. */
final class Firefox implements BeforeEachCallback, AfterEachCallback {
  private FirefoxDriver browser;

  @Override
  public void beforeEach(ExtensionContext context) {
    FirefoxOptions options =
        new FirefoxOptions()
            .setBinary(Programs.find("firefox", "firefox-esr").toPath())
            .addArguments("--headless", "--width=450", "--height=800")
            // This keeps it to loopback.
            .addPreference("network.dns.disabled", true);
    File driver = Programs.find("geckodriver", "geckodriver");
    browser =
        new FirefoxDriver(
            new GeckoDriverService.Builder().usingDriverExecutable(driver).build(), options);
    browser.manage().timeouts().implicitlyWait(Patience.LIMIT);
  }

  void open(String url) {
    browser.get(url);
    browser.executeScript(
        """
        window.faults = [];
        window.onerror = window.onunhandledrejection = (fault) => faults.push(String(fault.reason ?? fault));
        """);
  }

  void awaitText(String selector, String text) throws Exception {
    Patience.untilEqual(
        selector,
        () -> "" + browser.executeScript("return " + GamePage.find(selector) + "?.textContent"),
        text);
  }

  /** Presses the mouse on the first element, and moves it through the others before letting go. */
  void drag(String first, String... others) {
    Actions mouse = new Actions(browser, Duration.ZERO).clickAndHold(find(first));
    Stream.of(others).map(this::find).forEach(mouse::moveToElement);
    mouse.release().perform();
  }

  void click(String selector) {
    find(selector).click();
  }

  private WebElement find(String selector) {
    return browser.findElement(By.cssSelector("body:not(.settling) " + selector));
  }

  /** Presses the letters, and then Enter. */
  void typeWord(String word) {
    new Actions(browser).sendKeys(word, Keys.RETURN).perform();
  }

  void screenshot(String name) throws IOException {
    Tab.save(name, browser);
  }

  @Override
  public void afterEach(ExtensionContext context) {
    try {
      assertThat(browser.executeScript("return faults.join()"))
          .as("the page's uncaught exceptions")
          .isEqualTo("");
    } finally {
      browser.quit();
    }
  }
}

package io.github.boggle4j.examples.desktop.window;

import io.github.boggle4j.examples.common.deal.Deal;
import io.github.boggle4j.examples.definitions.Definition;
import io.github.boggle4j.examples.definitions.Definitions;
import io.github.boggle4j.examples.definitions.Wiktionary;
import io.github.boggle4j.examples.desktop.Background;
import io.github.boggle4j.examples.desktop.model.Attempt;
import io.github.boggle4j.examples.desktop.model.Wording;
import java.awt.BorderLayout;
import java.awt.Desktop;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.concurrent.Executor;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;

/** The meanings of an English word, or a button that opens any other's page in Wiktionary. */
final class DefinitionCard {
  private final Definitions definitions = new Definitions();

  /** Queues only the newest lookup, so scrolling through a list builds no backlog. */
  private final Executor lookups = Background.thread("definitions", 1);

  private final InfoCard card = new InfoCard("Definition");
  private final JButton lookUp = Theme.named("Wiktionary", new JButton("Open in Wiktionary"));
  private String word = "";
  private String languageId = "";

  DefinitionCard() {
    card.panel().add(lookUp, BorderLayout.SOUTH);
    lookUp.addActionListener(click -> browse(word, Wiktionary.page(languageId, word)));
  }

  JPanel panel() {
    return card.panel();
  }

  void hide() {
    card.hide();
  }

  void show(String folded, Attempt attempt) {
    Deal deal = attempt.deal();
    String spelling = attempt.spelling(folded);
    if (card.isShowing(spelling)) {
      return;
    }
    word = spelling;
    languageId = deal.challenge().language().id();
    setText(deal.isEnglish() ? "Looking it up…" : "", !deal.isEnglish());
    if (deal.isEnglish()) {
      lookups.execute(
          () -> {
            List<Definition> senses = definitions.of(folded);
            answer(spelling, Wording.definitions(folded, senses), senses.isEmpty());
          });
    }
  }

  private void browse(String spelling, URI page) {
    lookups.execute(
        () -> {
          try {
            Desktop.getDesktop().browse(page);
          } catch (IOException | UnsupportedOperationException noBrowser) {
            answer(spelling, "No browser could be started. The page is at " + page, true);
          }
        });
  }

  private void answer(String spelling, String text, boolean offersLink) {
    SwingUtilities.invokeLater(
        () -> {
          if (card.isShowing(spelling)) {
            setText(text, offersLink);
          }
        });
  }

  private void setText(String text, boolean offersLink) {
    lookUp.setVisible(offersLink);
    card.show(word, text, text.isEmpty() ? 0 : offersLink ? 3 : 5);
  }
}

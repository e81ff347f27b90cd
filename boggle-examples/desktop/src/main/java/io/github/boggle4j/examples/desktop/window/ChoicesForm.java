package io.github.boggle4j.examples.desktop.window;

import com.formdev.flatlaf.util.UIScale;
import io.github.boggle4j.examples.common.deal.Level;
import io.github.boggle4j.examples.desktop.model.AvailableGames;
import io.github.boggle4j.examples.desktop.model.Choices;
import io.github.boggle4j.examples.desktop.model.Clock;
import io.github.boggle4j.examples.desktop.model.OptionalRule;
import io.github.boggle4j.examples.desktop.model.Wording;
import io.github.boggle4j.game.GameMode;
import java.awt.Font;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.Insets;
import java.time.Duration;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingConstants;

/** The fields of the New game dialog. */
@SuppressWarnings("serial")
final class ChoicesForm extends JPanel {
  private final Field<GameMode> size;
  private final Field<Level> level;
  private final Field<String> language;
  private final Field<Clock> clock;
  private final Field<Integer> seconds;
  private final Field<Integer> minLength;
  private final Set<Character> mnemonics = new HashSet<>();
  private final Set<OptionalRule> optionalRules = EnumSet.noneOf(OptionalRule.class);

  private record Field<T>(JComboBox<String> list, List<T> items) {
    T get() {
      return items.get(list.getSelectedIndex());
    }
  }

  ChoicesForm(AvailableGames games, Choices last) {
    super(new GridBagLayout());
    boolean isLanguage = games.knowsCommonWords();
    List<Level> levels = isLanguage ? List.of(Level.values()) : List.of(Level.PLAIN);
    Function<String, String> languageName = id -> isLanguage ? Wording.language(id) : "Your list";
    size = addList("Size", games.sizes(), games.size(last), Wording::menuEntry);
    level = addList("Difficulty", levels, last.level(), Level::label);
    language = addList("Language", games.languages(), last.language(), languageName);
    JLabel clockNote = note("");
    // The dialog is sized once, so it makes room for the longest note.
    clockNote.setPreferredSize(
        Stream.of(Clock.values())
            .map(each -> note(each.explanation()).getPreferredSize())
            .max(Comparator.comparingInt(space -> space.width))
            .orElseThrow());
    clock = addList("Clock", List.of(Clock.values()), last.clock(), Clock::label);
    addRow(new JLabel(), clockNote, 2);
    seconds =
        addList(
            "Round length",
            Choices.SECONDS,
            last.seconds(),
            orBySize(length -> Wording.clock(Duration.ofSeconds(length))));
    minLength =
        addList(
            "Shortest word",
            Choices.MIN_LENGTHS,
            last.minLength(),
            orBySize(length -> Wording.count(length, "letter")));
    Runnable followClock =
        () -> {
          clockNote.setText(clock.get().explanation());
          seconds.list().setEnabled(clock.get() == Clock.STANDARD);
        };
    followClock.run();
    clock.list().addActionListener(event -> followClock.run());
    for (OptionalRule rule : OptionalRule.values()) {
      addSwitch(
          rule,
          last.optionalRules().contains(rule),
          isLanguage || rule != OptionalRule.COMMON_WORDS);
    }
  }

  Choices choices() {
    return new Choices(
        size.get().name(),
        level.get(),
        language.get(),
        clock.get(),
        seconds.get(),
        minLength.get(),
        optionalRules);
  }

  private static Function<Integer, String> orBySize(Function<Integer, String> wording) {
    return length -> length == Choices.BY_SIZE ? "As the size says" : wording.apply(length);
  }

  private <T> Field<T> addList(String name, List<T> items, T first, Function<T, String> wording) {
    JComboBox<String> list = new JComboBox<>(items.stream().map(wording).toArray(String[]::new));
    list.setSelectedIndex(items.indexOf(first));
    list.setEnabled(items.size() > 1);
    JLabel label = new JLabel(name);
    label.setDisplayedMnemonic(name.charAt(mnemonics.add(name.charAt(0)) ? 0 : 1));
    label.setLabelFor(list);
    addRow(label, Theme.named(name, list), 8);
    return new Field<>(list, items);
  }

  private void addSwitch(OptionalRule rule, boolean on, boolean enabled) {
    JCheckBox box = new JCheckBox(rule.label());
    box.addItemListener(
        event -> {
          if (box.isSelected()) {
            optionalRules.add(rule);
          } else {
            optionalRules.remove(rule);
          }
        });
    box.setSelected(on);
    box.setEnabled(enabled);
    addRow(new JLabel(), box, 10);
    addRow(new JLabel(), note(rule.explanation()), 0);
  }

  private static JLabel note(String text) {
    JLabel note = Theme.label(Theme.font(Font.PLAIN, 0.9), Theme.MUTED, SwingConstants.LEFT);
    note.setText(text);
    note.setBorder(Theme.padding(0, 2));
    return note;
  }

  private void addRow(JLabel label, JComponent field, int spaceAbove) {
    GridBagConstraints place = new GridBagConstraints();
    place.gridy = getComponentCount() / 2;
    place.fill = GridBagConstraints.HORIZONTAL;
    place.insets = UIScale.scale(new Insets(spaceAbove, 6, 0, 6));
    add(label, place);
    place.weightx = 1;
    add(field, place);
  }
}

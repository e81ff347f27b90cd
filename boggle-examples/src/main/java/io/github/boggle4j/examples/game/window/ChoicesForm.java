package io.github.boggle4j.examples.game.window;

import com.formdev.flatlaf.util.UIScale;
import io.github.boggle4j.examples.deal.Level;
import io.github.boggle4j.examples.game.Choices;
import io.github.boggle4j.examples.game.Clock;
import io.github.boggle4j.examples.game.Offer;
import io.github.boggle4j.examples.game.Twist;
import io.github.boggle4j.examples.game.Wording;
import io.github.boggle4j.game.GameMode;
import java.awt.Font;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.Insets;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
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
  private final Supplier<GameMode> size;
  private final Supplier<Level> level;
  private final Supplier<String> language;
  private final Supplier<Clock> clock;
  private final Set<Twist> twists = EnumSet.noneOf(Twist.class);

  ChoicesForm(Offer offer, Choices last) {
    super(new GridBagLayout());
    boolean isLanguage = offer.knowsCommonWords();
    List<Level> levels = isLanguage ? List.of(Level.values()) : List.of(Level.PLAIN);
    Function<String, String> languageName = id -> isLanguage ? Wording.language(id) : "Your list";
    size = addList("Size", offer.sizes(), offer.size(last), Wording::menuEntry, none -> {});
    level = addList("Difficulty", levels, last.level(), Level::label, none -> {});
    language = addList("Language", offer.languages(), last.language(), languageName, none -> {});
    JLabel clockNote = note(last.clock().explanation());
    // The dialog is sized once, so it makes room for the longest note.
    clockNote.setPreferredSize(
        Stream.of(Clock.values())
            .map(each -> note(each.explanation()).getPreferredSize())
            .max(Comparator.comparingInt(space -> space.width))
            .orElseThrow());
    clock =
        addList(
            "Clock",
            List.of(Clock.values()),
            last.clock(),
            Clock::label,
            chosen -> clockNote.setText(chosen.explanation()));
    addRow(new JLabel(), clockNote, 2);
    for (Twist twist : Twist.values()) {
      addSwitch(twist, last.twists().contains(twist), isLanguage || twist != Twist.COMMON_WORDS);
    }
  }

  Choices choices() {
    return new Choices(size.get().name(), level.get(), language.get(), clock.get(), twists);
  }

  private <T> Supplier<T> addList(
      String name, List<T> items, T first, Function<T, String> wording, Consumer<T> changed) {
    JComboBox<String> list = new JComboBox<>(items.stream().map(wording).toArray(String[]::new));
    list.setSelectedIndex(items.indexOf(first));
    list.setEnabled(items.size() > 1);
    Supplier<T> chosen = () -> items.get(list.getSelectedIndex());
    list.addActionListener(event -> changed.accept(chosen.get()));
    JLabel label = new JLabel(name);
    label.setDisplayedMnemonic(name.charAt(0));
    label.setLabelFor(list);
    addRow(label, Theme.named(name, list), 8);
    return chosen;
  }

  private void addSwitch(Twist twist, boolean on, boolean enabled) {
    JCheckBox box = new JCheckBox(twist.label());
    box.addItemListener(
        event -> {
          if (box.isSelected()) {
            twists.add(twist);
          } else {
            twists.remove(twist);
          }
        });
    box.setSelected(on);
    box.setEnabled(enabled);
    addRow(new JLabel(), box, 10);
    addRow(new JLabel(), note(twist.explanation()), 0);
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

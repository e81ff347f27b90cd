package io.github.boggle4j.examples.desktop.window;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.ui.FlatEmptyBorder;
import com.formdev.flatlaf.util.UIScale;
import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.Outcome;
import io.github.boggle4j.game.Verdict;
import io.github.boggle4j.time.Urgency;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Font;
import java.util.Map;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.ScrollPaneConstants;
import javax.swing.UIManager;
import javax.swing.border.Border;
import javax.swing.text.DefaultCaret;

/** The game's colours, and parts that are made in them. */
final class Theme {
  static final Color BACKGROUND = new Color(0x111827);
  static final Color SURFACE = new Color(0x1e293b);
  static final Color RAISED = new Color(0x334155);
  static final Color TEXT = new Color(0xf1f5f9);
  static final Color MUTED = new Color(0x94a3b8);
  static final Color IVORY = new Color(0xf8f3e6);
  static final Color CYAN = new Color(0x22d3ee);
  static final Color AMBER = new Color(0xfbbf24);
  static final Color RED = new Color(0xf87171);
  static final Color GREEN = new Color(0x4ade80);
  static final Color VIOLET = new Color(0x7c3aed);
  static final Color CRIMSON = new Color(0xbe123c);

  private Theme() {}

  static void install() {
    FlatLaf look = new FlatDarkLaf();
    look.setExtraDefaults(
        Map.ofEntries(
            Map.entry("@background", hex(BACKGROUND)),
            Map.entry("@foreground", hex(TEXT)),
            Map.entry("@accentColor", "#0e7490"),
            Map.entry("@componentBackground", hex(SURFACE)),
            Map.entry("@buttonBackground", hex(RAISED)),
            Map.entry("@menuBackground", hex(SURFACE)),
            Map.entry("Button.arc", "12"),
            Map.entry("Button.margin", "7,12,7,12"),
            Map.entry("Button.borderColor", hex(RAISED)),
            Map.entry("Button.disabledBorderColor", hex(SURFACE)),
            Map.entry("ToggleButton.selectedBackground", "#0e7490"),
            Map.entry("TextComponent.arc", "16"),
            // A shadow needs a window of its own, which can leave marks on a scaled screen.
            Map.entry("Popup.dropShadowPainted", "false"),
            Map.entry("ScrollBar.track", hex(SURFACE)),
            Map.entry("ScrollBar.thumb", "#475569"),
            Map.entry("ScrollBar.thumbArc", "999"),
            Map.entry("ScrollBar.thumbInsets", "2,2,2,2"),
            Map.entry("TabbedPane.background", hex(SURFACE)),
            Map.entry("TabbedPane.tabInsets", "4,8,4,8"),
            Map.entry("TabbedPane.inactiveUnderlineColor", hex(CYAN)),
            Map.entry("TabbedPane.underlineColor", hex(CYAN)),
            Map.entry("TabbedPane.contentAreaColor", hex(RAISED))));
    FlatLaf.setup(look);
  }

  private static String hex(Color color) {
    return String.format("#%06x", color.getRGB() & 0xffffff);
  }

  static Color of(Urgency urgency) {
    return switch (urgency) {
      case CALM -> CYAN;
      case WARNING -> AMBER;
      case CRITICAL -> RED;
    };
  }

  static Color of(Verdict verdict, Challenge challenge) {
    if (verdict.isAccepted()) {
      return challenge.isHidden(verdict.word()) ? MUTED : GREEN;
    }
    return verdict.outcome() == Outcome.ALREADY_FOUND ? AMBER : RED;
  }

  /** Returns the default label font, with its size multiplied by {@code times}. */
  static Font font(int style, double times) {
    Font base = UIManager.getFont("Label.font");
    return base.deriveFont(style, (float) (base.getSize2D() * times));
  }

  /** Returns a label that never reads its text as HTML, since some of that is typed by players. */
  static JLabel label(Font font, Color color, int alignment) {
    JLabel label = new JLabel(" ", alignment);
    label.putClientProperty("html.disable", true);
    label.setFont(font);
    label.setForeground(color);
    return label;
  }

  /** Returns plain text that wraps. */
  static JTextArea paragraph(String name, Color color) {
    JTextArea area = new JTextArea();
    area.setEditable(false);
    area.setLineWrap(true);
    area.setWrapStyleWord(true);
    area.setOpaque(false);
    area.setBorder(padding(0, 0));
    area.setForeground(color);
    ((DefaultCaret) area.getCaret()).setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
    return named(name, area);
  }

  static JPanel column(int gap) {
    JPanel panel = new JPanel(new BorderLayout(UIScale.scale(gap), UIScale.scale(gap)));
    panel.setOpaque(false);
    return panel;
  }

  static JPanel card() {
    JPanel card = column(4);
    card.putClientProperty(FlatClientProperties.STYLE, "arc: 20");
    card.setBackground(SURFACE);
    card.setBorder(padding(10, 12));
    return card;
  }

  static JScrollPane scrolling(JComponent content) {
    JScrollPane pane = new JScrollPane(content);
    pane.setHorizontalScrollBarPolicy(ScrollPaneConstants.HORIZONTAL_SCROLLBAR_NEVER);
    pane.setBorder(padding(0, 0));
    pane.getViewport().setBackground(SURFACE);
    return pane;
  }

  static Border padding(int vertical, int horizontal) {
    return new FlatEmptyBorder(vertical, horizontal, vertical, horizontal);
  }

  /** Gives a component the name that a screen reader says. */
  static <T extends JComponent> T named(String name, T component) {
    component.getAccessibleContext().setAccessibleName(name);
    return component;
  }
}

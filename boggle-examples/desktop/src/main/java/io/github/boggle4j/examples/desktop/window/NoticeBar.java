package io.github.boggle4j.examples.desktop.window;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GridBagLayout;
import java.util.LinkedHashSet;
import java.util.Set;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JTextArea;

/** News that does not stop the game, such as a folder that cannot be written. */
@SuppressWarnings("serial")
final class NoticeBar extends JPanel {
  private final JTextArea text = Theme.paragraph("Notice", Theme.AMBER);
  private final Set<String> notices = new LinkedHashSet<>();

  NoticeBar() {
    super(new BorderLayout(UIScale.scale(12), 0));
    setBackground(Theme.SURFACE);
    setBorder(Theme.padding(5, 20));
    JButton dismiss = new JButton("Dismiss");
    dismiss.setMnemonic('i');
    dismiss.setFocusable(false);
    dismiss.addActionListener(event -> clear());
    JPanel centred = new JPanel(new GridBagLayout());
    centred.setOpaque(false);
    centred.add(dismiss);
    text.setFocusable(false);
    text.setBorder(Theme.padding(7, 0));
    // Without a width to wrap at, the preferred height would be one line per word.
    text.setSize(UIScale.scale(new Dimension(500, 1)));
    add(text);
    add(centred, BorderLayout.EAST);
    setVisible(false);
  }

  void post(String notice) {
    if (!notice.isEmpty()) {
      notices.add(notice);
      update();
    }
  }

  void withdraw(String notice) {
    notices.remove(notice);
    update();
  }

  private void clear() {
    notices.clear();
    update();
  }

  private void update() {
    text.setText(String.join("\n", notices));
    setVisible(!notices.isEmpty());
  }
}

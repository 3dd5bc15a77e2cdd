#pragma once

#include <QLabel>
#include <QTimer>

namespace espalier::editor {

/// A message that floats over its parent for as long as it takes to read, and never takes a click or the focus.
class Toast : public QLabel {
    Q_OBJECT

public:
    enum class Tone : std::uint8_t { Notice, Refusal };

    explicit Toast(QWidget* parent);

    void present(const QString& message, Tone tone);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    Tone m_tone = Tone::Notice;
    QTimer m_timer;
};

} // namespace espalier::editor

#pragma once

#include <QKeyEvent>
#include <QLineEdit>

namespace espalier::editor {

/// Takes the key that is pressed, in place of the one that it holds.
class KeyEdit : public QLineEdit {
public:
    using QLineEdit::QLineEdit;

protected:
    bool event(QEvent* event) override
    {
        if (event->type() != QEvent::ShortcutOverride || !isFunctionKey(static_cast<QKeyEvent*>(event)->key()))
            return QLineEdit::event(event);
        event->accept();
        return true;
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        if (isFunctionKey(event->key()))
            setText(QKeySequence(event->key()).toString());
        else if (!event->text().isEmpty() && event->text().front().isPrint())
            setText(event->text().toUpper());
        else
            QLineEdit::keyPressEvent(event);
    }

private:
    static bool isFunctionKey(int key) { return key >= Qt::Key_F1 && key <= Qt::Key_F35; }
};

} // namespace espalier::editor

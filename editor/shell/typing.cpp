#include "editor/shell/typing.h"

#include <QApplication>
#include <QPointer>
#include <QWidget>

namespace espalier::editor {

void commitTyping()
{
    const QPointer<QWidget> focused = QApplication::focusWidget();
    if (!focused)
        return;
    const QPointer<QWidget> owner = focused->parentWidget();
    focused->clearFocus();
    QWidget* heir = focused && focused->isVisible() ? focused : owner;
    if (heir && !QApplication::focusWidget())
        heir->setFocus();
}

} // namespace espalier::editor

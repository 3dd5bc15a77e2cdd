#include "editor/panels/editors/scale_popup.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>

namespace espalier::editor {

ScalePopup::ScalePopup(qsizetype cells, const QString& typed, std::function<bool(const QString&)> apply,
                       QWidget* parent)
    : EditorPopup(parent), m_line(new QLineEdit(typed, this)), m_apply(std::move(apply))
{
    setAttribute(Qt::WA_DeleteOnClose);
    auto* title = new QLabel(cells == 1 ? tr("Scale this cell") : tr("Scale %1 cells").arg(cells), this);
    auto* help = new QLabel(tr("Such as *1.1, /2, +2 or -=2, and then Enter"), this);
    help->setForegroundRole(QPalette::PlaceholderText);
    m_line->setAccessibleName(title->text());

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 8, 10, 8);
    column->addWidget(title);
    column->addWidget(m_line);
    column->addWidget(help);
    setFocusProxy(m_line);
}

void ScalePopup::accept()
{
    if (m_line->text().trimmed().isEmpty() || m_apply(m_line->text()))
        close();
}

} // namespace espalier::editor

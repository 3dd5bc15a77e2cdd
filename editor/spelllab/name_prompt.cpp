#include "editor/spelllab/name_prompt.h"

#include <QCoreApplication>
#include <QInputDialog>

namespace espalier::editor {

void askForName(QWidget* parent, const QString& title, std::function<void(const std::string&)> accepted)
{
    auto* dialog = new QInputDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setLabelText(QCoreApplication::translate("SpellLab", "&Name:"));
    QObject::connect(dialog, &QInputDialog::textValueSelected, parent,
                     [accepted = std::move(accepted)](const QString& name) {
                         if (!name.trimmed().isEmpty())
                             accepted(name.trimmed().toStdString());
                     });
    dialog->open();
}

} // namespace espalier::editor

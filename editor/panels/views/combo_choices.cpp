#include "editor/panels/views/combo_choices.h"

#include "editor/models/plain_text.h"

#include <QComboBox>

#include <algorithm>

namespace espalier::editor {

void offerChoices(QComboBox& box, const NamedIds& choices, const std::string& chosen)
{
    NamedIds offered;
    for (int index = 0; index < box.count(); ++index)
        offered.emplace_back(box.itemData(index).toString().toStdString(), box.itemText(index));
    if (offered != choices) {
        box.clear();
        for (const auto& [id, name] : choices)
            box.addItem(name, toQString(id));
    }
    box.setCurrentIndex(std::max(0, box.findData(toQString(chosen))));
    box.setVisible(choices.size() > 1);
}

} // namespace espalier::editor

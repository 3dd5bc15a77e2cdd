#pragma once

#include "editor/panels/panel.h"

namespace espalier::editor {

/// Every name and description, with a column for each language.
class TranslationsPanel : public Panel {
    Q_OBJECT

public:
    explicit TranslationsPanel(Document& document, QWidget* parent = nullptr);
};

} // namespace espalier::editor

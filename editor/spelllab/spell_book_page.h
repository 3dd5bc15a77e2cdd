#pragma once

#include "editor/panels/panel.h"

namespace espalier::editor {

class SpellBookModel;

/// The spell book. A click on a spell plays it.
class SpellBookPage : public Panel {
    Q_OBJECT

public:
    explicit SpellBookPage(Document& document, QWidget* parent = nullptr);

Q_SIGNALS:
    void playRequested(const std::vector<std::string>& elementIds, const std::string& mode);

private:
    void play(const QModelIndex& index);
    QString summary() const;

    SpellBookModel* m_model;
};

} // namespace espalier::editor

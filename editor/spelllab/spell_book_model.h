#pragma once

#include "editor/document/worker.h"
#include "editor/models/base/document_model.h"
#include "model/spell/explorer/explorer.h"

namespace espalier::editor {

/// Each spell with its shortest key sequence, which is searched for in the background.
class SpellBookModel : public DocumentModel {
    Q_OBJECT

public:
    enum Columns { NameColumn, KeysColumn, ModeColumn, ElementsColumn };

    explicit SpellBookModel(Document& document, QObject* parent = nullptr);

    std::optional<content::Target> targetAt(const QModelIndex& index) const override;
    /// Null while the search runs.
    const spell::Exploration* exploration() const { return m_found.get(); }

protected:
    Plan planFor(const content::Content& content) override;
    Cell cellOf(const Row& row, int column) const override;
    QString toolTipOf(const QModelIndex& index) const override;

private:
    using Found = std::shared_ptr<const spell::Exploration>;

    void search(spell::Definition definition);
    QString whyNone(int spell) const;
    QString modesText(int spell) const;

    Found m_found; // of the content that is shown
    Found m_latest;
    std::optional<spell::Definition> m_sought;
    int m_searches = 0;
    Worker m_worker;
};

} // namespace espalier::editor

#pragma once

#include "editor/models/document_model.h"
#include "model/edit/snapshot.h"

namespace espalier::editor {

/// The mod, its disciplines with their skills, the spellbar, and the elements, rules and spells. Editing a row
/// changes the entry's name.
class OutlineModel : public DocumentModel {
    Q_OBJECT

public:
    explicit OutlineModel(Document& document, QObject* parent = nullptr);

    /// The kind of the row's entry, or of those under it if it is a heading.
    content::Kind kindAt(const QModelIndex& index) const { return static_cast<content::Kind>(rowAt(index).type); }
    std::optional<content::Target> targetAt(const QModelIndex& index) const override;
    QModelIndex rowOf(const content::Target& target) const override;

    /// Adds an entry; a skill joins the discipline of the row `near`. Its first renaming also gives it its id.
    std::optional<content::Target> add(content::Kind kind, const QModelIndex& near);

    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role = Qt::EditRole) override;

protected:
    Plan planFor(const content::Content& content) override;
    Cell cellOf(const Row& row, int column) const override;
    QString toolTipOf(const QModelIndex& index) const override;

private:
    Result<content::Value> blankEntry(content::Kind kind, const QModelIndex& near) const;
    QModelIndex childWithKey(const QModelIndex& parent, content::Kind kind, std::string_view key) const;

    std::optional<content::Target> m_unnamed;
};

} // namespace espalier::editor

#pragma once

#include "editor/models/base/document_model.h"
#include "model/edit/snapshot.h"

namespace espalier::editor {

/// The mod, its disciplines with their skills, the other kinds that it has entries of, and the entries of other mods
/// that it deletes. Editing a row changes the entry's name.
class OutlineModel : public DocumentModel {
    Q_OBJECT

public:
    explicit OutlineModel(Document& document, QObject* parent = nullptr);

    /// The kind of the row's entry, or of those under it if it is a heading. None for what is deleted.
    std::optional<content::Kind> kindAt(const QModelIndex& index) const;
    std::optional<content::Target> targetAt(const QModelIndex& index) const override;
    QModelIndex rowOf(const content::Target& target) const override;

    /// Adds an entry; a skill joins the discipline of the row `near`. Its id is provisional.
    std::optional<content::Target> add(content::Kind kind, const QModelIndex& near);
    /// Whether the row's entry has one of its kind that many rows on, -1 or 1, to change places with.
    bool canMove(const QModelIndex& index, int step) const;
    bool move(const QModelIndex& index, int step);
    /// The deleted entry of a row, or all of them for their heading.
    std::vector<content::Target> deletedAt(const QModelIndex& index) const;
    bool restore(const std::vector<content::Target>& targets);

    Qt::ItemFlags flags(const QModelIndex& index) const override;

protected:
    Plan planFor(const content::Content& content) override;
    Cell cellOf(const Row& row, int column) const override;
    QString toolTipOf(const QModelIndex& index) const override;
    CellEdit editAt(const QModelIndex& index) override;

private:
    struct Deleted {
        std::vector<content::Target> targets;
        std::map<content::Target, content::Value> written;
    };

    Row disciplineRow(const content::Content& content, int discipline, bool staysInPlace) const;
    void planDeleted(Plan& plan, const content::Content& content);
    /// The index of a row's entry; `none` for a heading.
    int entryOf(const Row& row) const;
    bool isNamed(const QModelIndex& index) const;
    Cell deletedCell(const Row& row) const;
    QModelIndex childWithKey(const QModelIndex& parent, content::Kind kind, std::string_view key) const;

    std::shared_ptr<const Deleted> m_deleted = std::make_shared<const Deleted>();
};

} // namespace espalier::editor

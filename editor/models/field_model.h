#pragma once

#include "editor/models/document_model.h"
#include "model/content/fields.h"
#include "model/edit/snapshot.h"

namespace espalier::editor {

/// A field, or a key within `data`, of one or more entries of a kind.
struct FieldSlot {
    content::Kind kind = content::Kind::Skill;
    std::vector<int> entries;
    std::string path;
};

/// What an editor must know about a cell.
struct FieldContext {
    content::ContentPointer content;
    int editedMod = content::none;
    FieldSlot slot;
    const content::Field* field = nullptr;
    content::Value value; ///< nothing if the entries differ
    bool mixed = false;
    QString text; ///< the value as one would type it
};

/// An image to be copied into the mod.
struct IconFile {
    QString name;
    QByteArray bytes;
};

struct CellText {
    QModelIndex index;
    QString text;
};

/// A model whose cells are fields. Qt::EditRole is a field's text, and also takes an IconFile.
class FieldModel : public DocumentModel {
    Q_OBJECT

public:
    enum Role {
        ContextRole = Qt::UserRole, ///< a FieldContext
        /// Set while the user types: applied if it can be, and else passed over in silence. All drafts and the
        /// Qt::EditRole value that ends them are one undo step. An invalid QVariant takes the drafts back.
        DraftRole,
    };

    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role = Qt::EditRole) override;

    virtual std::optional<FieldSlot> slotAt(const QModelIndex& index) const = 0;

    /// One undo step, or none if any text is refused. Cells that hold no field or say the same already are left.
    bool setTexts(const QString& title, const QList<CellText>& texts);

    /// Whether the edited mod says something here that can be taken away.
    bool canRevert(const QModelIndex& index) const;
    bool revertCells(const QModelIndexList& indexes);

    /// Gives an icon to the entries of that row.
    bool setIcon(const QModelIndex& index, const IconFile& file);

protected:
    FieldModel(Document& document, QObject* parent);

    Cell fieldCell(const FieldSlot& slot) const;
    QString toolTipOf(const QModelIndex& index) const override;

private:
    struct Draft {
        QPersistentModelIndex index;
        edit::Snapshot before;
        content::ContentPointer latest;
        QString mergeKey;
    };

    FieldContext contextOf(const FieldSlot& slot) const;
    bool type(const QModelIndex& index, const QString& text, bool final);
    bool isDrafting(const QModelIndex& index) const;
    void takeBackDraft(const QModelIndex& index);

    std::optional<Draft> m_draft;
};

} // namespace espalier::editor

Q_DECLARE_METATYPE(espalier::editor::FieldContext)
Q_DECLARE_METATYPE(espalier::editor::IconFile)

#pragma once

#include "editor/models/base/sheet_model.h"
#include "model/content/fields/fields.h"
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

struct IconChoice {
    Result<IconFile> file;
    int option = content::none; ///< the position of the option that it is for, if not for the entry
};

/// As an undo step. What the icon decoder refuses is refused.
bool giveIcon(Document& document, std::span<const content::Target> targets, const Result<IconFile>& file,
              int option = content::none);

/// A model whose cells are fields. Qt::EditRole is a field's text, and also takes an IconChoice.
class FieldModel : public SheetModel {
    Q_OBJECT

public:
    enum Role {
        ContextRole = Qt::UserRole, ///< a FieldContext
    };

    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role = Qt::EditRole) override;

    virtual std::optional<FieldSlot> slotAt(const QModelIndex& index) const = 0;
    std::vector<content::Target> targetsOf(const FieldSlot& slot) const;

    bool setTexts(const QString& title, const QList<CellText>& texts) override;

    /// Whether the cell is an editable one that can hold a number.
    bool canScale(const QModelIndex& index) const;
    /// Changes the numbers by a text such as `*1.1` or `+2`, as one undo step. Any other text is entered in each cell.
    bool scale(const QModelIndexList& indexes, const QString& text);

    /// Whether the edited mod says something here that can be taken away.
    bool canRevert(const QModelIndex& index) const;
    bool revertCells(const QModelIndexList& indexes);

protected:
    FieldModel(Document& document, QObject* parent);

    bool canRevert(const FieldSlot& slot) const;
    Cell fieldCell(const FieldSlot& slot) const;
    /// Where the value comes from, unless it is simply written there.
    QString originText(const FieldSlot& slot) const;
    QString toolTipOf(const QModelIndex& index) const override;
    CellEdit editAt(const QModelIndex& index) override;

private:
    /// As it is written, so that the mistake can be seen.
    Cell misreadCell(const FieldSlot& slot, const content::Value& value) const;
    /// What a skill looks like in a part for which it has no value of its own.
    Cell lookCell(int skill, std::string_view part) const;
    FieldContext contextOf(const FieldSlot& slot) const;
};

} // namespace espalier::editor

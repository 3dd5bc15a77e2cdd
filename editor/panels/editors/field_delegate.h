#pragma once

#include "editor/panels/editors/field_editor.h"
#include "editor/panels/views/cell_delegate.h"

namespace espalier::editor {

/// Gives each cell of a DocumentModel the editor that suits it, and passes on what is typed there as it is typed.
class FieldDelegate : public CellDelegate {
    Q_OBJECT

public:
    /// How often the document gets the typed text. Each time is a whole edit, which takes a while in a large mod.
    enum class Pace : std::uint8_t { EveryKey, NowAndThen };
    /// The cell to which a key leads from the current one; invalid to stay.
    using Destination = std::function<QModelIndex(FieldEditor::Move move)>;

    /// The view shows the model, or a proxy of it.
    FieldDelegate(QAbstractItemView& view, DocumentModel& model, Pace pace, Destination destination = {});

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void setEditorData(QWidget* editor, const QModelIndex& index) const override;
    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;
    void destroyEditor(QWidget* editor, const QModelIndex& index) const override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void follow(FieldEditor& editor, const QPersistentModelIndex& cell);
    void openForm(const QPersistentModelIndex& cell);
    void leave(FieldEditor& editor, FieldEditor::Move move);

    QAbstractItemView& m_view;
    DocumentModel& m_model;
    Pace m_pace;
    Destination m_destination;
    FieldEditor::Style m_style = FieldEditor::Style::Usual; ///< of the editor that is being opened
};

} // namespace espalier::editor

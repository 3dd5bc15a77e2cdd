#pragma once

#include "editor/panels/cell_delegate.h"

namespace espalier::editor {

class FieldEditor;

/// Gives each cell of a FieldModel the editor that suits its field.
class FieldDelegate : public CellDelegate {
    Q_OBJECT

public:
    enum class Commit : std::uint8_t { WhenDone, WhileTyping };

    explicit FieldDelegate(Commit commit, QObject* parent = nullptr);

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void setEditorData(QWidget* editor, const QModelIndex& index) const override;
    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;
    void destroyEditor(QWidget* editor, const QModelIndex& index) const override;

Q_SIGNALS:
    /// Tab or Shift+Tab ended an edit. The next cell's editor is not opened, since it might be a popup.
    void tabbed(int step);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void follow(FieldEditor& editor, const QPersistentModelIndex& index);

    Commit m_commit;
};

} // namespace espalier::editor

#pragma once

#include <QStyledItemDelegate>

namespace espalier::editor {

/// Gives each cell of a FieldModel the editor that suits its field.
class FieldDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    enum class Commit : std::uint8_t { WhenDone, WhileTyping };

    explicit FieldDelegate(Commit commit, QObject* parent = nullptr);

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void setEditorData(QWidget* editor, const QModelIndex& index) const override;
    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Commit m_commit;
};

} // namespace espalier::editor

#include "editor/panels/field_delegate.h"

#include "editor/panels/editor_popup.h"
#include "editor/panels/field_editor.h"

#include <QAbstractItemView>
#include <QKeyEvent>
#include <QPlainTextEdit>

namespace espalier::editor {
namespace {

bool setCell(const QPersistentModelIndex& index, const QVariant& value, int role)
{
    return index.isValid() && const_cast<QAbstractItemModel*>(index.model())->setData(index, value, role);
}

} // namespace

FieldDelegate::FieldDelegate(Commit commit, QObject* parent) : CellDelegate(parent), m_commit(commit) {}

QWidget* FieldDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                                     const QModelIndex& index) const
{
    const QVariant context = index.data(FieldModel::ContextRole);
    if (!context.isValid())
        return CellDelegate::createEditor(parent, option, index);

    const QPersistentModelIndex cell(index);
    FieldEditor* editor = FieldEditor::create(context.value<FieldContext>(), parent,
                                              [cell](const QVariant& value) { setCell(cell, value, Qt::EditRole); });
    const_cast<FieldDelegate*>(this)->follow(*editor, cell);
    return editor->widget();
}

void FieldDelegate::follow(FieldEditor& editor, const QPersistentModelIndex& index)
{
    connect(&editor, &FieldEditor::ended, this, [this, &editor, index](bool accepted) {
        if (accepted)
            Q_EMIT commitData(editor.widget());
        else
            setCell(index, {}, FieldModel::DraftRole);
        Q_EMIT closeEditor(editor.widget());
    });
    if (m_commit == Commit::WhileTyping) {
        connect(&editor, &FieldEditor::touched, this, [&editor, index] {
            if (editor.value().typeId() == QMetaType::QString)
                setCell(index, editor.value(), FieldModel::DraftRole);
        });
    }
}

void FieldDelegate::destroyEditor(QWidget* editor, const QModelIndex& index) const
{
    if (FieldEditor* field = FieldEditor::of(editor))
        field->disconnect(this);
    CellDelegate::destroyEditor(editor, index);
}

// A FieldEditor is filled when it is made. Filling it again would upset what is being typed.
void FieldDelegate::setEditorData(QWidget* editor, const QModelIndex& index) const
{
    if (!FieldEditor::of(editor))
        CellDelegate::setEditorData(editor, index);
}

void FieldDelegate::setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const
{
    const FieldEditor* field = FieldEditor::of(editor);
    if (!field)
        CellDelegate::setModelData(editor, model, index);
    else if (field->isTouched())
        model->setData(index, field->value());
}

void FieldDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                         const QModelIndex& /*index*/) const
{
    if (auto* popup = qobject_cast<EditorPopup*>(editor)) {
        const QWidget* viewport = static_cast<const QAbstractItemView*>(option.widget)->viewport();
        popup->hangFrom({viewport->mapToGlobal(option.rect.topLeft()), option.rect.size()});
        return;
    }
    QRect rect = option.rect;
    if (qobject_cast<QPlainTextEdit*>(editor)) {
        const QRect room = editor->parentWidget()->rect();
        rect.setSize(rect.size().expandedTo({editor->fontMetrics().averageCharWidth() * 42, rect.height() * 4}));
        rect.translate(std::min(0, room.right() - rect.right()), std::min(0, room.bottom() - rect.bottom()));
        rect &= room;
        if (rect.left() < room.width() / 4)
            rect.setLeft(0);
    }
    editor->setGeometry(rect);
}

bool FieldDelegate::eventFilter(QObject* watched, QEvent* event)
{
    FieldEditor* editor = FieldEditor::of(watched);
    if (editor && editor->widget()->isWindow())
        return false;
    if (!editor || event->type() != QEvent::KeyPress)
        return CellDelegate::eventFilter(watched, event);

    const auto* press = static_cast<QKeyEvent*>(event);
    switch (press->key()) {
    case Qt::Key_Escape:
        editor->cancel();
        return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (press->modifiers() & Qt::ShiftModifier)
            return false;
        editor->finish();
        return true;
    case Qt::Key_Tab:
    case Qt::Key_Backtab:
        editor->finish();
        Q_EMIT tabbed(press->key() == Qt::Key_Tab && !(press->modifiers() & Qt::ShiftModifier) ? 1 : -1);
        return true;
    default:
        return false;
    }
}

} // namespace espalier::editor

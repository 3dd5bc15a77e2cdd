#include "editor/panels/editors/field_delegate.h"

#include "editor/input/take_typing_event.h"
#include "editor/panels/editors/editor_popup.h"

#include <QAbstractItemView>
#include <QAbstractProxyModel>
#include <QApplication>
#include <QKeyEvent>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QTimer>

namespace espalier::editor {
namespace {

/// Recovery waits another second, so what it keeps is less than two seconds old.
constexpr std::chrono::milliseconds updateInterval(400);

bool takeEditorKey(FieldEditor& editor, const QKeyEvent& press)
{
    using Move = FieldEditor::Move;
    const bool shifted = press.modifiers().testFlag(Qt::ShiftModifier);
    switch (press.key()) {
    case Qt::Key_Escape:
        editor.cancel();
        return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (shifted && qobject_cast<QPlainTextEdit*>(editor.widget()))
            return false;
        editor.finish(shifted ? Move::Up : Move::Down);
        return true;
    case Qt::Key_Tab:
    case Qt::Key_Backtab:
        editor.finish(shifted || press.key() == Qt::Key_Backtab ? Move::Previous : Move::Next);
        return true;
    default:
        return false;
    }
}

/// Such as the dialog that asks where to save. The typing goes on after it.
bool isFocusLostToDialog(const QEvent& event)
{
    return event.type() == QEvent::FocusOut && QApplication::activeModalWidget() &&
           static_cast<const QFocusEvent&>(event).reason() == Qt::ActiveWindowFocusReason;
}

} // namespace

FieldDelegate::FieldDelegate(QAbstractItemView& view, DocumentModel& model, Pace pace, Destination destination)
    : CellDelegate(&view), m_view(view), m_model(model), m_pace(pace), m_destination(std::move(destination))
{
}

QWidget* FieldDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                                     const QModelIndex& index) const
{
    const auto* proxy = qobject_cast<const QAbstractProxyModel*>(index.model());
    FieldEditor* editor =
        FieldEditor::create(index, m_model.startTyping(proxy ? proxy->mapToSource(index) : index), parent, m_style);
    const_cast<FieldDelegate*>(this)->follow(*editor, index);
    return editor->widget();
}

void FieldDelegate::follow(FieldEditor& editor, const QPersistentModelIndex& cell)
{
    connect(&editor, &FieldEditor::formRequested, this, [this, cell] { openForm(cell); });
    connect(&editor, &FieldEditor::finished, this, [this, &editor](FieldEditor::Move move) { leave(editor, move); });
    connect(&editor, &FieldEditor::cancelled, this, [this, &editor] { Q_EMIT closeEditor(editor.widget()); });
    if (m_pace == Pace::EveryKey) {
        connect(&editor, &FieldEditor::touched, &editor, &FieldEditor::update);
        return;
    }
    auto* due = new QTimer(&editor);
    due->setSingleShot(true);
    connect(due, &QTimer::timeout, &editor, &FieldEditor::update);
    connect(&editor, &FieldEditor::touched, due, [due] {
        if (!due->isActive())
            due->start(updateInterval);
    });
}

void FieldDelegate::openForm(const QPersistentModelIndex& cell)
{
    const QScopedValueRollback style(m_style, FieldEditor::Style::Form);
    if (cell.isValid())
        m_view.edit(cell);
}

// The next cell's editor is not opened, since it might be a popup.
void FieldDelegate::leave(FieldEditor& editor, FieldEditor::Move move)
{
    // Found first, because the edit may sort its row away or filter it out.
    const QPersistentModelIndex next = m_destination ? m_destination(move) : QModelIndex();
    const QPointer<FieldEditor> left(&editor);
    Q_EMIT commitData(editor.widget());
    if (!left)
        return;
    const bool moves = next.isValid() && !editor.isRefused();
    Q_EMIT closeEditor(editor.widget());
    if (!moves)
        return;
    m_view.setCurrentIndex(next);
    // With Shift down, the view has extended its selection.
    QItemSelectionModel::SelectionFlags alone = QItemSelectionModel::ClearAndSelect;
    alone.setFlag(QItemSelectionModel::Rows, m_view.selectionBehavior() == QAbstractItemView::SelectRows);
    m_view.selectionModel()->select(next, alone);
}

void FieldDelegate::destroyEditor(QWidget* editor, const QModelIndex& index) const
{
    FieldEditor::of(editor)->abandon();
    CellDelegate::destroyEditor(editor, index);
}

// A FieldEditor is filled when it is made. Filling it again would upset what is being typed.
void FieldDelegate::setEditorData(QWidget* /*editor*/, const QModelIndex& /*index*/) const {}

void FieldDelegate::setModelData(QWidget* editor, QAbstractItemModel* /*model*/, const QModelIndex& /*index*/) const
{
    FieldEditor::of(editor)->commit();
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
    if (!editor)
        return false;
    if (event->type() == TakeTypingEvent::registeredType()) {
        editor->takeIn();
        event->accept();
        return true;
    }
    if (editor->widget()->isWindow())
        return false;
    if (isFocusLostToDialog(*event)) {
        editor->takeIn();
        return false;
    }
    if (event->type() == QEvent::KeyPress)
        return takeEditorKey(*editor, *static_cast<QKeyEvent*>(event));
    return CellDelegate::eventFilter(watched, event);
}

} // namespace espalier::editor

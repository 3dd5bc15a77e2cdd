#include "editor/canvas/name_editor.h"

#include "editor/document/document.h"
#include "editor/models/provisional_id.h"
#include "editor/panels/take_typing_event.h"
#include "model/content/fields.h"
#include "model/edit/entry_edits.h"

#include <QKeyEvent>

#include <utility>

namespace espalier::editor {

NameEditor::NameEditor(Document& document, QWidget* parent) : QLineEdit(parent), m_document(document)
{
    setAccessibleName(tr("Name"));
    setAlignment(Qt::AlignCenter);
    hide();
    connect(this, &QLineEdit::textEdited, this, &NameEditor::applyName);
    connect(&document, &Document::contentChanged, this, [this] {
        if (m_target && m_document.content().find(*m_target) == content::none) {
            m_target.reset();
            Q_EMIT finished();
            hide();
        }
    });
}

void NameEditor::open(const content::Target& target, const QString& mergeKey, bool isNew)
{
    finish();
    const content::Content& content = m_document.content();
    const int index = content.find(target);
    if (index == content::none)
        return;
    const content::Entry& entry = content.entry(target.kind, index);
    const int editedMod = m_document.snapshot().editedMod();
    const content::Origin origin = content::originOf(content, target.kind, index, "name");
    const bool isWritten =
        origin.type == content::Origin::Type::Written || origin.type == content::Origin::Type::Patched;

    m_target = content::Target{target.kind, entry.id};
    m_mergeKey = mergeKey;
    m_formerText = QString::fromStdString(entry.name);
    m_formerValue = isWritten && origin.mod == editedMod ? content::Value::ofText(entry.name) : content::Value();
    if (isNew)
        m_document.provisionalIds().insert(*m_target);
    setText(m_formerText);
    selectAll();
    show();
    raise();
    setFocus();
}

bool NameEditor::event(QEvent* event)
{
    if (event->type() == QEvent::KeyPress) {
        if (!takeKey(*static_cast<QKeyEvent*>(event)))
            QLineEdit::event(event);
        // No key goes on to the view behind.
        event->accept();
        return true;
    }
    if (event->type() == TakeTypingEvent::registeredType()) {
        followWithId();
        event->accept();
        return true;
    }
    if (event->type() == QEvent::FocusOut) {
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        if (reason != Qt::PopupFocusReason && reason != Qt::ActiveWindowFocusReason)
            finish();
    }
    return QLineEdit::event(event);
}

bool NameEditor::takeKey(const QKeyEvent& key)
{
    switch (key.key()) {
    case Qt::Key_Escape:
        setText(m_formerText);
        applyName();
        break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Tab:
        break;
    default:
        return false;
    }
    Q_EMIT finished();
    finish();
    if (key.key() == Qt::Key_Tab)
        Q_EMIT tabbed();
    return true;
}

void NameEditor::applyName()
{
    if (!m_target)
        return;
    const QString typed = text().trimmed();
    const QString name = typed.isEmpty() ? m_formerText : typed;
    const content::Content& content = m_document.content();
    if (content.entry(m_target->kind, content.find(*m_target)).name == name.toStdString())
        return;
    const content::Value value = name == m_formerText ? m_formerValue : content::Value::ofText(name.toStdString());
    m_document.apply(tr("Change Name"), edit::setField(m_document.snapshot(), *m_target, "name", value), m_mergeKey);
}

void NameEditor::finish()
{
    followWithId();
    m_target.reset();
    hide();
}

void NameEditor::followWithId()
{
    // Unset meanwhile, or losing the former id would look like a deletion.
    const std::optional<content::Target> former = std::exchange(m_target, {});
    if (!former)
        return;
    const content::Target named = letIdFollowName(m_document, *former, m_mergeKey);
    if (named != *former && m_document.selection().entries() == std::vector{named})
        m_document.selection().reveal(named);
    m_target = named;
}

} // namespace espalier::editor

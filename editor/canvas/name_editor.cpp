#include "editor/canvas/name_editor.h"

#include "editor/canvas/tree_edits.h"
#include "editor/document/document.h"
#include "model/content/fields.h"
#include "model/content/text.h"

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
    m_isNew = isNew;
    m_idFollows = entry.place.mod == editedMod && entry.name == provisionalName(target.kind) &&
                  (isNew || content::localPart(entry.id).starts_with(content::idFromName(entry.name)));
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
    const std::optional<content::Target> target = std::exchange(m_target, {});
    hide();
    if (!target || !m_idFollows)
        return;
    const content::Content& content = m_document.content();
    followWithId(*target, content.entry(target->kind, content.find(*target)).name);
}

void NameEditor::followWithId(const content::Target& target, const std::string& name)
{
    const std::string wanted = content::idFromName(name);
    if (name == provisionalName(target.kind) || wanted.empty() || wanted == content::localPart(target.id))
        return;
    const edit::Snapshot snapshot = m_document.snapshot();
    const std::string id = edit::freeId(snapshot, target.kind, name);
    // Others may have come to rely on the id of an entry that has been there for a while.
    const auto formerId = m_isNew ? edit::FormerId::Forget : edit::FormerId::KeepAsAlias;
    const bool wasSelected = m_document.selection().entries() == std::vector{target};
    if (m_document.apply(tr("Change Name"), edit::renameEntry(snapshot, target, id, formerId), m_mergeKey) &&
        wasSelected)
        m_document.selection().reveal({target.kind, std::string(content::modPart(target.id)) + ':' + id});
}

} // namespace espalier::editor

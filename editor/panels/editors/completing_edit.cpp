#include "editor/panels/editors/completing_edit.h"

#include "editor/models/fields/candidate_model.h"
#include "editor/panels/views/cell_delegate.h"

#include <QCompleter>
#include <QKeyEvent>
#include <QListView>

namespace espalier::editor {
namespace {

/// Completes what follows the last comma.
class LastItemCompleter : public QCompleter {
public:
    using QCompleter::QCompleter;

    QStringList splitPath(const QString& path) const override { return {path.section(u',', -1).trimmed()}; }

    QString pathFromIndex(const QModelIndex& index) const override
    {
        const QString before = completionPrefix().left(completionPrefix().lastIndexOf(u',') + 1);
        return (before + u' ' + index.data(CandidateModel::WordingRole).toString()).trimmed();
    }
};

} // namespace

void dressCompleter(QCompleter& completer, const QFontMetrics& metrics)
{
    completer.setFilterMode(Qt::MatchContains);
    completer.setCaseSensitivity(Qt::CaseInsensitive);
    completer.setMaxVisibleItems(10);
    auto* list = static_cast<QListView*>(completer.popup());
    list->setItemDelegate(new CellDelegate(list));
    list->setUniformItemSizes(true);
    list->setMinimumWidth(metrics.averageCharWidth() * 36);
    list->setAccessibleName(CompletingEdit::tr("Suggestions"));
}

CompletingEdit::CompletingEdit(CandidateModel& candidates, Options options, QWidget* parent)
    : QLineEdit(parent), m_candidates(candidates), m_options(options)
{
    auto* completer = new LastItemCompleter(&candidates, this);
    dressCompleter(*completer, fontMetrics());
    setCompleter(completer);
    connect(this, &QLineEdit::textEdited, &candidates,
            [&candidates](const QString& typed) { candidates.offerToCreate(typed.section(u',', -1).trimmed()); });
    if (candidates.rowCount() > 0)
        setPlaceholderText(tr("Type, or press Down"));
}

void CompletingEdit::showIds(const QString& ids)
{
    const QString comma = QStringLiteral(", ");
    QStringList items = ids.split(comma);
    for (QString& item : items)
        item = m_candidates.wording(item);
    setText(items.join(comma));
}

QStringList CompletingEdit::spelled() const
{
    QStringList items;
    for (const QString& part : m_options.several ? text().split(u',') : QStringList{text()}) {
        const QString typed = part.trimmed();
        const QString known = m_candidates.spelling(typed);
        if (!typed.isEmpty())
            items << (known.isNull() ? typed : known);
    }
    return items;
}

void CompletingEdit::listAll()
{
    const bool adding = m_options.several && !text().trimmed().isEmpty();
    const QString before = text().trimmed().endsWith(u',') ? text() : text() + u',';
    completer()->setCompletionPrefix(adding ? before : QString());
    completer()->complete();
}

void CompletingEdit::keyPressEvent(QKeyEvent* event)
{
    QAbstractItemView* list = completer()->popup();
    if (event->key() == Qt::Key_Down && !list->isVisible()) {
        listAll();
    } else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && list->isVisible()) {
        const QString last = text().section(u',', -1).trimmed();
        if (!m_options.anyWord && !last.isEmpty() && m_candidates.spelling(last).isNull())
            setText(completer()->currentCompletion());
        list->hide();
        Q_EMIT entered();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

} // namespace espalier::editor

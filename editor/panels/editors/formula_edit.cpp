#include "editor/panels/editors/formula_edit.h"

#include "editor/panels/editors/completing_edit.h"
#include "qml/shared/theme.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QRegularExpression>

namespace espalier::editor {

FormulaEdit::FormulaEdit(FieldContext context, QWidget* parent) : QLineEdit(parent), m_context(std::move(context))
{
    connect(this, &QLineEdit::textChanged, this, &FormulaEdit::check);
    connect(this, &QLineEdit::textEdited, this, &FormulaEdit::suggest);
}

void FormulaEdit::explainMistakes()
{
    auto* note = new QLabel(parentWidget());
    const painting::Theme& theme = painting::Theme::of(palette());
    QPalette alarming = note->palette();
    alarming.setColor(note->backgroundRole(), theme.error);
    alarming.setColor(note->foregroundRole(), theme.onColor);
    note->setPalette(alarming);
    note->setAutoFillBackground(true);
    note->setAttribute(Qt::WA_TransparentForMouseEvents);
    note->setObjectName(QStringLiteral("mistake"));
    note->setTextFormat(Qt::PlainText);
    note->setWordWrap(true);
    note->setMargin(4);
    note->hide();
    connect(this, &QObject::destroyed, note, &QObject::deleteLater);

    const auto tell = [this, note] {
        note->setText(mistake());
        const QRect room = parentWidget()->rect();
        const int wide = std::min(room.width(), note->fontMetrics().horizontalAdvance(mistake()) + 12);
        const int high = note->heightForWidth(wide);
        // Above where it fits, since completions drop down below.
        note->setGeometry(std::min(x(), room.width() - wide), y() >= high ? y() - high : geometry().bottom() + 1, wide,
                          high);
        note->setVisible(m_mistake.has_value());
    };
    connect(this, &FormulaEdit::mistakeChanged, note, tell);
    // For a mistake that the field holds already, once the line has its place.
    QMetaObject::invokeMethod(this, tell, Qt::QueuedConnection);
}

void FormulaEdit::check()
{
    const QString before = mistake();
    m_mistake = mistakeIn(text(), m_context);
    if (mistake() != before)
        Q_EMIT mistakeChanged(mistake());
}

QString FormulaEdit::wordBeingTyped() const
{
    static const QRegularExpression word(QStringLiteral(R"((\[(?=\D)[\w.:-]+|(?<![\w.:])[^\W\d][\w:]*)$)"),
                                         QRegularExpression::UseUnicodePropertiesOption);
    return word.match(text().left(cursorPosition())).captured();
}

void FormulaEdit::suggest()
{
    const QString word = wordBeingTyped();
    if (!m_completer && word.isEmpty())
        return;
    if (!m_completer) {
        m_completer = new QCompleter(new CandidateModel(formulaCandidates(m_context), this), this);
        m_completer->setWidget(this);
        dressCompleter(*m_completer, fontMetrics());
        connect(m_completer, qOverload<const QModelIndex&>(&QCompleter::activated), this, &FormulaEdit::complete);
    }
    m_completer->setCompletionPrefix(word.startsWith(u'[') ? word.mid(1) : word);
    const QAbstractItemModel& matches = *m_completer->completionModel();
    const bool isWhole =
        !matches.match(matches.index(0, 0), CandidateModel::TextRole, word, 1, Qt::MatchFixedString).isEmpty();
    if (word.isEmpty() || isWhole || matches.rowCount() == 0) {
        m_completer->popup()->hide();
        return;
    }
    m_completer->complete();
    const QModelIndexList starting = matches.match(matches.index(0, 0), CandidateModel::TextRole, word);
    m_completer->popup()->setCurrentIndex(starting.value(0, matches.index(0, 0)));
}

void FormulaEdit::complete(const QModelIndex& candidate)
{
    const QString chosen = candidate.data(CandidateModel::TextRole).toString();
    const auto typed = static_cast<int>(wordBeingTyped().size());
    setSelection(cursorPosition() - typed, typed);
    insert(chosen);
    m_completer->popup()->hide();
}

bool FormulaEdit::event(QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    const bool chooses = key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Tab;
    if (!chooses || !m_completer || !m_completer->popup()->isVisible())
        return QLineEdit::event(event);
    if (const QModelIndex candidate = m_completer->popup()->currentIndex(); candidate.isValid())
        complete(candidate);
    m_completer->popup()->hide();
    event->accept();
    return true;
}

void FormulaEdit::paintEvent(QPaintEvent* event)
{
    QLineEdit::paintEvent(event);
    if (!m_mistake)
        return;
    // The cursor tells how far the text is scrolled.
    const auto advanceTo = [this](int position) { return fontMetrics().horizontalAdvance(text().left(position)); };
    const int origin = cursorRect().center().x() - advanceTo(cursorPosition());
    const int left = origin + advanceTo(m_mistake->position);
    const int right =
        std::max(origin + advanceTo(m_mistake->position + m_mistake->length), left + fontMetrics().averageCharWidth());
    QPainter painter(this);
    QColor color = painting::Theme::of(palette()).error;
    const QRect marked(left, cursorRect().top(), right - left + 1, cursorRect().height());
    painter.fillRect(marked.adjusted(0, marked.height() - 2, 0, 0), color);
    color.setAlphaF(0.25F);
    painter.fillRect(marked, color);
}

} // namespace espalier::editor

#include "editor/panels/editors/field_editor.h"

#include "editor/input/icon_files.h"
#include "editor/models/fields/candidate_model.h"
#include "editor/models/fields/field_labels.h"
#include "editor/models/plain_text.h"
#include "editor/panels/editors/completing_edit.h"
#include "editor/panels/editors/formula_edit.h"
#include "editor/panels/editors/icon_picker.h"
#include "editor/panels/editors/key_edit.h"
#include "editor/panels/editors/records_popup.h"
#include "model/edit/fields/field_text.h"

#include <QAbstractItemView>
#include <QAction>
#include <QColorDialog>
#include <QComboBox>
#include <QFileDialog>
#include <QKeyEvent>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTimer>

namespace espalier::editor {
namespace {

using content::FieldType;

/// Gives the cell a value, even after the editor has closed, as it does for a dialog.
using CellSetter = std::function<void(const QVariant& value)>;

CellSetter setterOf(const QPersistentModelIndex& cell)
{
    return [cell](const QVariant& value) {
        if (cell.isValid())
            const_cast<QAbstractItemModel*>(cell.model())->setData(cell, value);
    };
}

/// Knows whether its choice was made with Enter, which `activated` does not tell from a click.
class ChoiceBox : public QComboBox {
public:
    explicit ChoiceBox(QWidget* parent) : QComboBox(parent) { view()->installEventFilter(this); }

    bool wasEntered() const { return m_entered; }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress) {
            const int key = static_cast<QKeyEvent*>(event)->key();
            m_entered = key == Qt::Key_Return || key == Qt::Key_Enter;
        }
        return false;
    }

private:
    bool m_entered = false;
};

FieldEditor* lineEditor(QLineEdit* line, const FieldContext& context, const QString& hint = {})
{
    line->setText(context.text);
    line->setPlaceholderText(context.mixed ? FieldEditor::tr("Mixed") : hint);
    auto* editor = new FieldEditor(line, [line] { return line->text(); });
    QObject::connect(line, &QLineEdit::textChanged, editor, &FieldEditor::touch);
    return editor;
}

FieldEditor* completingEditor(const FieldContext& context, QWidget* parent)
{
    const bool anyWord = context.field->choices.empty() &&
                         (context.field->type == FieldType::Word || context.field->type == FieldType::Words);
    auto* candidates = new CandidateModel(candidatesFor(context));
    auto* line = new CompletingEdit(*candidates, {.several = context.field->isList(), .anyWord = anyWord}, parent);
    candidates->setParent(line);
    if (context.field->refers == content::Kind::Tag)
        candidates->allowCreating(content::Kind::Tag);
    line->showIds(context.text);
    auto* editor = new FieldEditor(line, [line] { return line->spelled().join(QStringLiteral(", ")); });
    QObject::connect(line, &QLineEdit::textChanged, editor, &FieldEditor::touch);
    QObject::connect(
        line, &CompletingEdit::entered, editor, [editor] { editor->finish(FieldEditor::Move::Down); },
        Qt::QueuedConnection);
    return editor;
}

FieldEditor* formulaEditor(const FieldContext& context, QWidget* parent, const QString& hint)
{
    auto* line = new FormulaEdit(context, parent);
    line->explainMistakes();
    return lineEditor(line, context, hint);
}

FieldEditor* costEditor(const FieldContext& context, QWidget* parent)
{
    FieldEditor* editor = formulaEditor(context, parent, FieldEditor::tr("2, or by rank: 1, 2, 3"));
    const auto dots = Cell{.badge = Cell::Badge::More}.data(Qt::DecorationRole).value<QPixmap>();
    QAction* byPool = static_cast<QLineEdit*>(editor->widget())->addAction(dots, QLineEdit::TrailingPosition);
    byPool->setText(FieldEditor::tr("Cost in several pools"));
    byPool->setShortcut(Qt::ALT | Qt::Key_Down);
    QObject::connect(byPool, &QAction::triggered, editor, [editor] {
        editor->finish();
        Q_EMIT editor->formRequested();
    });
    return editor;
}

FieldEditor* textEditor(const FieldContext& context, QWidget* parent)
{
    auto* box = new QPlainTextEdit(context.text, parent);
    box->setTabChangesFocus(true);
    box->setPlaceholderText(context.mixed ? FieldEditor::tr("Mixed") : FieldEditor::tr("Shift+Enter starts a line"));
    box->selectAll();
    // toPlainText would turn no-break spaces into plain ones.
    auto* editor = new FieldEditor(box, [box] {
        return box->document()
            ->toRawText()
            .replace(QChar::ParagraphSeparator, u'\n')
            .replace(QChar::LineSeparator, u'\n');
    });
    QObject::connect(box, &QPlainTextEdit::textChanged, editor, &FieldEditor::touch);
    return editor;
}

FieldEditor* numberEditor(const FieldContext& context, QWidget* parent)
{
    auto* box = new QSpinBox(parent);
    box->setRange(context.field->least, context.field->most);
    box->setValue(static_cast<int>(context.value.toInteger().value_or(context.field->least)));
    auto* editor = new FieldEditor(box, [box] { return box->cleanText(); });
    // Typing the number that it happens to hold counts too, when the values are mixed.
    QObject::connect(box->findChild<QLineEdit*>(), &QLineEdit::textEdited, editor, &FieldEditor::touch);
    QObject::connect(box, &QSpinBox::valueChanged, editor, &FieldEditor::touch);
    return editor;
}

FieldEditor* choiceEditor(const FieldContext& context, QWidget* parent)
{
    std::vector<Candidate> candidates = candidatesFor(context);
    const FieldType type = context.field->type;
    if (type == FieldType::Reference && context.slot.kind == content::Kind::Test)
        candidates.insert(candidates.begin(), {QStringLiteral("none"), {.text = FieldEditor::tr("No spell")}});
    if (content::defaultOf(context.slot.kind, *context.field).isNothing() && !context.field->required) {
        const QString unset = type == FieldType::Tier ? FieldEditor::tr("As its parents") : FieldEditor::tr("Not set");
        candidates.insert(candidates.begin(), {{}, {.text = unset, .tone = Cell::Tone::Borrowed}});
    }

    auto* box = new ChoiceBox(parent);
    box->setModel(new CandidateModel(std::move(candidates), box));
    box->setMaxVisibleItems(20);
    // A table's cell can be too narrow for the names.
    box->view()->setMinimumWidth(box->fontMetrics().averageCharWidth() * 24);
    box->setCurrentIndex(context.mixed ? -1 : box->findData(context.text, CandidateModel::TextRole));
    auto* editor = new FieldEditor(box, [box] { return box->currentData(CandidateModel::TextRole).toString(); });
    QObject::connect(box, &QComboBox::activated, editor, &FieldEditor::touch);
    // The list acts on Enter before the key is delivered, and the view would take it as a wish to edit again.
    QObject::connect(
        box, &QComboBox::activated, editor,
        [=] { editor->finish(box->wasEntered() ? FieldEditor::Move::Down : FieldEditor::Move::None); },
        Qt::QueuedConnection);
    QTimer::singleShot(0, box, [box] {
        if (box->isVisible())
            box->showPopup();
    });
    return editor;
}

FieldEditor* colorEditor(const FieldContext& context, QWidget* parent, const CellSetter& setLater)
{
    auto* line = new QLineEdit(parent);
    const QColor color = context.text.isEmpty() ? Qt::white : QColor::fromString(context.text);
    const auto swatch = Cell{.swatch = color}.data(Qt::DecorationRole).value<QPixmap>();
    QAction* choose = line->addAction(swatch, QLineEdit::TrailingPosition);
    choose->setText(FieldEditor::tr("Choose a colour"));
    choose->setShortcut(Qt::ALT | Qt::Key_Down);
    FieldEditor* editor = lineEditor(line, context, QStringLiteral("#ff6a2b"));
    QObject::connect(choose, &QAction::triggered, editor, [=] {
        editor->cancel();
        auto* dialog = new QColorDialog(color, parent);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        QObject::connect(dialog, &QColorDialog::colorSelected, parent, [=](QColor chosen) { setLater(chosen.name()); });
        dialog->open();
    });
    return editor;
}

FieldEditor* popupEditor(EditorPopup* popup, std::function<QVariant()> read)
{
    auto* editor = new FieldEditor(popup, std::move(read));
    QObject::connect(popup, &EditorPopup::changed, editor, &FieldEditor::touch);
    QObject::connect(popup, &EditorPopup::closed, editor,
                     [editor](bool accepted) { accepted ? editor->finish() : editor->cancel(); });
    return editor;
}

/// `option` is as in IconChoice.
void askForIconFile(QWidget* view, const CellSetter& setLater, int option = content::none)
{
    auto* dialog = new QFileDialog(view, FieldEditor::tr("Choose an Icon"), {}, iconNameFilter());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::fileSelected, view, [=](const QString& path) {
        setLater(QVariant::fromValue(IconChoice{readIconFile(path), option}));
    });
    dialog->open();
}

FieldEditor* iconEditor(const FieldContext& context, QWidget* view, const CellSetter& setLater)
{
    auto* picker = new IconPicker(*context.content->mods[context.editedMod].files, context.text, view);
    QObject::connect(picker, &IconPicker::fileRequested, view, [=] { askForIconFile(view, setLater); });
    return popupEditor(picker, [picker] { return picker->choice(); });
}

FieldEditor* recordsEditor(const FieldContext& context, QWidget* view, CellTyping& typing, const CellSetter& setLater)
{
    const auto textOf = [slot = context.slot](const content::Value& value) {
        return toQString(edit::toFieldText(slot.kind, slot.path, value));
    };
    auto* popup = new RecordsPopup(
        context, [&typing, textOf](const content::Value& value) { return typing.update(textOf(value)); }, view);
    QObject::connect(popup, &RecordsPopup::newIconWanted, view, [=](int item, const std::optional<IconChoice>& choice) {
        if (choice)
            setLater(QVariant::fromValue(IconChoice{choice->file, item}));
        else
            askForIconFile(view, setLater, item);
    });
    return popupEditor(popup, [popup, textOf] { return textOf(popup->value()); });
}

FieldEditor* editorFor(const FieldContext& context, QWidget* viewport, FieldEditor::Style style, CellTyping& typing,
                       const CellSetter& setLater)
{
    // A view would try to put a child of its viewport into its own tab order, which a popup cannot join.
    QWidget* view = viewport->parentWidget();
    const bool isPlainCost =
        context.field->type == FieldType::Cost && !context.value.isMap() && style == FieldEditor::Style::Usual;
    if (!isPlainCost && RecordsPopup::canEdit(context))
        return recordsEditor(context, view, typing, setLater);

    switch (context.field->type) {
    case FieldType::LongText:
        return textEditor(context, viewport);
    case FieldType::Integer:
        return numberEditor(context, viewport);
    case FieldType::Reference:
        if (context.field->refers == content::Kind::Skill)
            return completingEditor(context, viewport);
        [[fallthrough]];
    case FieldType::Choice:
    case FieldType::Tier:
        return choiceEditor(context, viewport);
    case FieldType::Word:
    case FieldType::Words:
    case FieldType::References:
    case FieldType::Unlocks:
        return completingEditor(context, viewport);
    case FieldType::Color:
        return colorEditor(context, viewport, setLater);
    case FieldType::Icon:
        return iconEditor(context, view, setLater);
    case FieldType::Key:
        return lineEditor(new KeyEdit(viewport), context, FieldEditor::tr("Press a key"));
    case FieldType::Slots:
        return lineEditor(new QLineEdit(viewport), context, FieldEditor::tr("An odd number, or auto"));
    case FieldType::Cost:
        return costEditor(context, viewport);
    case FieldType::ByRank:
        return formulaEditor(context, viewport, FieldEditor::tr("5, or by rank: 5, 10, 15"));
    case FieldType::Formula:
        return formulaEditor(context, viewport, FieldEditor::tr("Such as damage * (1 + crit / 100)"));
    case FieldType::Effects:
        return lineEditor(new QLineEdit(viewport), context, FieldEditor::tr("2, 5% or ×1.2"));
    default:
        return lineEditor(new QLineEdit(viewport), context);
    }
}

} // namespace

FieldEditor* FieldEditor::create(const QModelIndex& index, std::unique_ptr<CellTyping> typing, QWidget* viewport,
                                 Style style)
{
    FieldEditor* editor = nullptr;
    if (const QVariant field = index.data(FieldModel::ContextRole); field.isValid()) {
        const auto context = field.value<FieldContext>();
        editor = editorFor(context, viewport, style, *typing, setterOf(index));
        editor->widget()->setAccessibleName(fieldLabel(context.slot.path));
        editor->widget()->setAccessibleDescription(fieldHelp(*context.field));
    } else {
        const QString text = index.data(Qt::EditRole).toString();
        editor = lineEditor(new QLineEdit(viewport), {.text = text});
        editor->widget()->setAccessibleName(index.model()->headerData(index.column(), Qt::Horizontal).toString());
    }
    editor->widget()->setAutoFillBackground(true);
    editor->m_cell = index;
    editor->m_typing = std::move(typing);
    connect(editor->m_typing.get(), &CellTyping::overtaken, editor, &FieldEditor::giveWay);
    return editor;
}

FieldEditor* FieldEditor::of(const QObject* widget)
{
    return widget->findChild<FieldEditor*>(QString(), Qt::FindDirectChildrenOnly);
}

FieldEditor::FieldEditor(QWidget* widget, std::function<QVariant()> read) : QObject(widget), m_read(std::move(read)) {}

QWidget* FieldEditor::widget() const
{
    return static_cast<QWidget*>(parent());
}

void FieldEditor::touch()
{
    if (m_ended)
        return;
    m_touched = true;
    Q_EMIT touched();
}

void FieldEditor::finish(Move move)
{
    if (!std::exchange(m_ended, true))
        Q_EMIT finished(move);
}

void FieldEditor::cancel()
{
    if (std::exchange(m_ended, true))
        return;
    m_touched = false;
    m_typing->cancel();
    m_typing->end();
    Q_EMIT cancelled();
}

void FieldEditor::giveWay()
{
    m_touched = false;
    // Queued, because its view is in the middle of hearing of the change.
    QMetaObject::invokeMethod(this, &FieldEditor::cancel, Qt::QueuedConnection);
}

void FieldEditor::abandon()
{
    m_ended = true;
    m_touched = false;
}

void FieldEditor::update()
{
    if (const QVariant value = m_read(); m_touched && value.typeId() == QMetaType::QString)
        m_typing->update(value.toString());
}

void FieldEditor::takeIn()
{
    // Cleared first, because the edit makes views move their current cells, which commits this editor again.
    if (!std::exchange(m_touched, false))
        return;
    const QVariant value = m_read();
    if (value.typeId() != QMetaType::QString)
        return setterOf(m_cell)(value);
    m_refused = !m_typing->settle(value.toString());
    if (auto* list = qobject_cast<RecordsPopup*>(widget()))
        list->offerValidPart();
    else if (!m_refused)
        m_taken = value.toString();
    else if (m_taken)
        m_typing->settle(*m_taken);
    else
        m_typing->cancel();
    m_touched = !m_ended;
}

void FieldEditor::commit()
{
    takeIn();
    m_touched = false;
    m_typing->end();
}

} // namespace espalier::editor

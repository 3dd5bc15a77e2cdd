#include "editor/panels/editors/record_inputs.h"

#include "editor/models/fields/value_labels.h"
#include "editor/models/plain_text.h"
#include "editor/panels/editors/completing_edit.h"
#include "editor/panels/editors/formula_edit.h"
#include "editor/panels/editors/icon_picker.h"
#include "editor/panels/editors/key_edit.h"
#include "editor/panels/editors/records_popup.h"
#include "model/edit/fields/field_text.h"
#include "model/edit/fields/form_edits.h"
#include "qml/shared/icons/icons.h"

#include <QCheckBox>
#include <QPushButton>
#include <QSpinBox>

namespace espalier::editor {
namespace {

using content::Value;

Value textValue(const QString& text)
{
    return Value::ofText(text.toStdString());
}

/// Text that cannot be read goes on as it is, so that the field refuses it in its own words.
Value typedOrText(content::Kind kind, std::string_view path, const QString& text)
{
    return edit::fromFieldText(kind, path, text.toStdString()).value_or(textValue(text));
}

void showUnder(EditorPopup& popup, const QWidget& button)
{
    popup.setAttribute(Qt::WA_DeleteOnClose);
    popup.hangFrom({button.mapToGlobal(QPoint()), button.size()});
    popup.show();
    popup.setFocus();
}

} // namespace

RecordInputs::RecordInputs(FieldContext context, QWidget& popup)
    : QObject(&popup), m_context(std::move(context)), m_names(*m_context.content, m_context.editedMod), m_popup(popup),
      m_candidates(new CandidateModel(candidatesFor(m_context), this))
{
    if (m_context.field->type == content::FieldType::Effects)
        m_candidates->allowCreating(content::Kind::Stat);
}

RecordInput RecordInputs::make(const RecordColumn& column, const Value& value)
{
    using enum RecordColumn::Type;
    switch (column.type) {
    case Text:
    case Key:
        return lineInput(column.type == Key ? new KeyEdit : new QLineEdit, column, value, toQString(value.text()),
                         textValue);
    case Word:
    case Id:
    case Ids:
        return makeIds(column, value);
    case Number:
        return makeNumber(column, value);
    case Amount:
        return makeAmount(column, value);
    case Typed:
        return makeTyped(column, value);
    case Icon:
        return makeIconButton(value);
    case Form:
        return makeFormButton(column, value);
    case Flag:
        break;
    }
    auto* box = new QCheckBox;
    box->setChecked(value.text() == column.special.text());
    connect(box, &QCheckBox::toggled, this, &RecordInputs::changed);
    return {box, [box, checked = column.special] { return box->isChecked() ? checked : Value(); }};
}

RecordInput RecordInputs::makeNumber(const RecordColumn& column, const Value& value)
{
    auto* box = new QSpinBox;
    const content::Field* namesake = content::findField(content::Kind::Skill, column.key);
    const auto number = static_cast<int>(value.toInteger().value_or(column.special.toInteger().value_or(1)));
    box->setRange(column.hint.isEmpty() ? std::min(column.least, number) : column.least,
                  (namesake ? namesake : m_context.field)->most);
    box->setSpecialValueText(column.hint);
    box->setValue(number);
    box->setFixedWidth(box->fontMetrics().horizontalAdvance(column.hint.leftJustified(5, u'0')) + 36);
    connect(box, &QSpinBox::valueChanged, this, &RecordInputs::changed);
    return {box, [box, unsaid = column.special.toInteger()] {
                return box->value() == unsaid ? Value() : Value::ofInteger(box->value());
            }};
}

RecordInput RecordInputs::lineInput(QLineEdit* line, const RecordColumn& column, const Value& value,
                                    const QString& text, std::function<Value(const QString&)> parse)
{
    line->setText(text);
    line->setCursorPosition(0);
    line->setPlaceholderText(column.hint);
    connect(line, &QLineEdit::textChanged, this, &RecordInputs::changed);
    return {line, [=, parse = std::move(parse), blank = column.special] {
                const QString typed = line->text().trimmed();
                if (typed.isEmpty())
                    return blank;
                return line->text() == text && !value.isNothing() ? value : parse(typed);
            }};
}

RecordInput RecordInputs::makeIds(const RecordColumn& column, const Value& value)
{
    using Type = RecordColumn::Type;
    auto* line = new CompletingEdit(*m_candidates, {column.type == Type::Ids, column.type == Type::Word}, nullptr);
    QStringList items;
    for (const Value& item : value.items()) {
        const std::string_view id = item.text();
        const std::size_t signs = id.starts_with(tagSign) ? 1 : 0;
        items << m_candidates->wording(toQString(id.substr(0, signs)) + toQString(m_names.bareId(id.substr(signs))));
    }
    return lineInput(line, column, {}, items.join(QStringLiteral(", ")), [line](const QString&) {
        std::vector<Value> ids;
        std::ranges::transform(line->spelled(), std::back_inserter(ids), textValue);
        if (ids.size() > 1)
            return Value::ofList(std::move(ids));
        return ids.empty() ? Value() : ids.front();
    });
}

RecordInput RecordInputs::makeAmount(const RecordColumn& column, const Value& value)
{
    // Any field of amounts by rank would do, since they are all typed alike.
    constexpr std::string_view typedLike = "min_spent";
    auto* line = new FormulaEdit(m_context, nullptr);
    const std::string text = value.isScalar() ? m_names.bareFormula(value.text())
                                              : edit::toFieldText(content::Kind::Skill, typedLike, value);
    RecordInput input = lineInput(line, column, value, toQString(text), [typedLike](const QString& typed) {
        return typedOrText(content::Kind::Skill, typedLike, typed);
    });
    connect(line, &QLineEdit::textChanged, this, [this, line] { Q_EMIT mistakeChanged(line->mistake()); });
    return input;
}

RecordInput RecordInputs::makeTyped(const RecordColumn& column, const Value& value)
{
    const content::Kind kind = m_context.slot.kind;
    const std::string path = content::findField(kind, column.key) ? column.key : m_context.slot.path + '.' + column.key;
    return lineInput(new QLineEdit, column, value, toQString(edit::toFieldText(kind, path, value)),
                     [kind, path](const QString& typed) { return typedOrText(kind, path, typed); });
}

RecordInput RecordInputs::makeIconButton(const Value& value)
{
    auto* button = new QPushButton;
    const auto path = std::make_shared<QString>();
    const auto hold = [this, button, path](const QString& chosen) {
        *path = chosen;
        const auto bytes = m_context.content->bytesOf({m_context.editedMod, chosen.toStdString()});
        button->setText(chosen.isEmpty() ? tr("None") : QString());
        button->setToolTip(plainToolTip(chosen));
        button->setIcon(chosen.isEmpty() ? QIcon()
                                         : QPixmap::fromImage(painting::iconOrPlaceholder(bytes, chosen, 40)));
    };
    hold(toQString(value.text()));

    connect(button, &QPushButton::clicked, this, [=, this] {
        auto* picker = new IconPicker(*m_context.content->mods[m_context.editedMod].files, *path, &m_popup);
        const auto want = [=, this](const std::optional<IconChoice>& choice) {
            // Queued, so that the picker has closed.
            QMetaObject::invokeMethod(
                button, [=, this] { Q_EMIT newIconWanted(button, choice); }, Qt::QueuedConnection);
        };
        connect(picker, &IconPicker::fileRequested, button, [want] { want(std::nullopt); });
        connect(picker, &EditorPopup::changed, button, [=, this] {
            if (picker->choice().typeId() != QMetaType::QString)
                return want(picker->choice().value<IconChoice>());
            hold(picker->choice().toString());
            Q_EMIT changed();
        });
        showUnder(*picker, *button);
    });
    return {button, [path] { return path->isEmpty() ? Value() : textValue(*path); }};
}

RecordInput RecordInputs::makeFormButton(const RecordColumn& column, const Value& value)
{
    auto* button = new QPushButton;
    const auto context = std::make_shared<FieldContext>(m_context);
    context->field = content::findField(m_context.slot.kind, column.key);
    context->slot.path = column.key;
    context->mixed = false;
    const auto hold = [this, button, context](const Value& map) {
        context->value = map.members().empty() ? Value() : map;
        const QString label = valueLabel(m_names, context->slot.kind, context->slot.path, context->value);
        const QFontMetrics metrics = button->fontMetrics();
        button->setText(label.isEmpty()
                            ? tr("Nothing")
                            : plainCaption(metrics.elidedText(label, Qt::ElideRight, metrics.averageCharWidth() * 28)));
        button->setToolTip(plainToolTip(label));
    };
    hold(value);

    connect(button, &QPushButton::clicked, this, [=, this] {
        const auto take = [=, this](const Value& map) {
            return content::validate(*context->content, context->editedMod, context->slot.kind, *context->field,
                                     edit::withoutNewEntries(map))
                .map([&] {
                    hold(map);
                    Q_EMIT changed();
                });
        };
        auto* popup = new RecordsPopup(*context, take, &m_popup);
        connect(popup, &EditorPopup::changed, button, [=] { take(popup->value()); });
        connect(popup, &EditorPopup::closed, button, [=, former = context->value](bool accepted) {
            if (accepted)
                popup->offerValidPart();
            else if (context->value != former)
                take(former);
        });
        showUnder(*popup, *button);
    });
    return {button, [context] { return context->value; }};
}

} // namespace espalier::editor

#include "editor/panels/editors/records_popup.h"

#include "editor/models/plain_text.h"
#include "model/content/fields/glued_key.h"
#include "qml/shared/theme.h"

#include <QAccessible>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolButton>

namespace espalier::editor {

using content::Value;

namespace {

/// `level: 5`, typed whole where the counter goes, fills both columns unless the second was changed.
Value withNeedSplit(const Value& record)
{
    const auto glued = content::splitGluedKey(record["counter"].text());
    const Value least = glued ? Value::ofPlain(std::string(glued->value)) : Value();
    if (!glued || !least.toReal())
        return record;
    const Value named = record.with("counter", Value::ofText(std::string(glued->name)));
    return record["least"].toInteger() == 1 ? named.with("least", least) : named;
}

/// The rows' buttons come last, or Tab and Enter would remove what was just typed.
void orderTabs(const QWidget& popup, const QWidget& form)
{
    QWidgetList order;
    QWidgetList buttons;
    for (QWidget* widget : form.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (widget->focusPolicy() != Qt::NoFocus)
            (qobject_cast<QToolButton*>(widget) ? buttons : order).append(widget);
    }
    order << popup.findChild<QPushButton*>(QString(), Qt::FindDirectChildrenOnly) << buttons;
    for (qsizetype next = 1; next < order.size(); ++next)
        QWidget::setTabOrder(order[next - 1], order[next]);
}

void fitLine(QLineEdit& line, const RecordColumn& column, const RecordShape& shape)
{
    const int letter = line.fontMetrics().averageCharWidth();
    const bool isWide = &column == &shape.columns.front() || column.key == "description";
    if (shape.isSingle)
        line.setFixedWidth(14 * letter);
    else if (shape.columns.size() > 4)
        line.setFixedWidth((isWide ? 20 : 14) * letter);
    else
        line.setMinimumWidth((isWide ? 26 : 18) * letter);
}

} // namespace

bool RecordsPopup::canEdit(const FieldContext& context)
{
    // A longer list is edited as text, since each row costs several widgets.
    constexpr std::size_t mostRows = 400;
    return !RecordShape::of(context).columns.empty() &&
           std::max(context.value.items().size(), context.value.members().size()) <= mostRows;
}

RecordsPopup::RecordsPopup(const FieldContext& context, Taker take, QWidget* parent)
    : EditorPopup(parent), m_context(context), m_take(std::move(take)), m_shape(RecordShape::of(context)),
      m_inputs(new RecordInputs(context, *this)), m_scroll(new QScrollArea(this)), m_problem(new QLabel(this))
{
    connect(this, &EditorPopup::changed, this, [this] {
        m_changed = true;
        if (m_problem->isVisible())
            showProblem({});
    });
    connect(m_inputs, &RecordInputs::changed, this, &RecordsPopup::noteChange);
    connect(m_inputs, &RecordInputs::mistakeChanged, this, &RecordsPopup::showProblem);
    connect(m_inputs, &RecordInputs::newIconWanted, this, &RecordsPopup::passOnIcon);
    QPalette alarming = m_problem->palette();
    alarming.setColor(QPalette::WindowText, painting::Theme::of(parent->palette()).error);
    m_problem->setPalette(alarming);
    m_problem->setObjectName(QStringLiteral("problem"));
    m_problem->setTextFormat(Qt::PlainText);
    m_problem->setWordWrap(true);
    m_problem->hide();

    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    m_scroll->setWidgetResizable(true);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto* done = new QPushButton(tr("Done"), this);
    done->setAccessibleName(done->text());
    connect(done, &QPushButton::clicked, this, &RecordsPopup::accept);
    auto* footer = new QHBoxLayout;
    footer->addWidget(new QLabel(context.mixed ? tr("These differ. A change replaces them all.") : QString(), this), 1);
    footer->addWidget(done);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 8, 10, 8);
    column->addWidget(m_scroll);
    column->addWidget(m_problem);
    column->addLayout(footer);

    std::vector<Record> records;
    for (Value& record : m_shape.toRecords(context.value))
        records.push_back({.now = std::move(record)});
    fill(records, static_cast<int>(records.size()));
}

Value RecordsPopup::recordIn(const Row& row) const
{
    Value record = row.given.isMap() ? row.given : Value::ofMap({});
    for (std::size_t column = 0; column < row.inputs.size(); ++column)
        record = record.with(m_shape.columns[column].key, row.inputs[column].read());
    const bool isNewNeed =
        m_context.field->type == content::FieldType::Needs && m_context.value[record["counter"].text()].isNothing();
    return isNewNeed ? withNeedSplit(record) : record;
}

std::vector<RecordsPopup::Record> RecordsPopup::records() const
{
    std::vector<Record> records;
    records.reserve(m_rows.size());
    for (const Row& row : m_rows)
        records.push_back({recordIn(row), row.atFirst});
    return records;
}

Value RecordsPopup::value() const
{
    std::vector<Value> typed;
    std::ranges::transform(records(), std::back_inserter(typed), &Record::now);
    return m_shape.fromRecords(std::move(typed));
}

bool RecordsPopup::offerValidPart()
{
    const Result<void> taken = m_changed ? m_take(value()) : Result<void>();
    if (!taken)
        offerCellByCell();
    showProblem(taken ? QString() : toQString(taken.error().message));
    return taken.has_value();
}

void RecordsPopup::showProblem(const QString& problem)
{
    m_problem->setText(problem);
    m_problem->setHidden(problem.isEmpty());
    if (isVisible())
        refit();
}

void RecordsPopup::offerCellByCell()
{
    const std::vector<Record> all = records();
    std::vector<Value> kept;
    std::ranges::transform(all, std::back_inserter(kept), &Record::atFirst);
    m_take(m_shape.fromRecords(kept));
    m_atFault = nullptr;
    for (std::size_t row = 0; row < all.size(); ++row) {
        for (std::size_t column = 0; column < m_shape.columns.size(); ++column) {
            const std::string& key = m_shape.columns[column].key;
            if (all[row].now[key] == kept[row][key])
                continue;
            const Value without = std::exchange(kept[row], kept[row].with(key, all[row].now[key]));
            if (m_take(m_shape.fromRecords(kept)))
                continue;
            kept[row] = without;
            if (!m_atFault)
                m_atFault = m_rows[row].inputs[column].widget;
        }
    }
}

void RecordsPopup::accept()
{
    if (offerValidPart()) {
        close();
        return;
    }
    if (m_atFault) {
        m_atFault->setFocus();
        m_scroll->ensureWidgetVisible(m_atFault);
    }
    QAccessibleEvent alert(m_problem, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void RecordsPopup::fill(const std::vector<Record>& records, int focusedRow)
{
    // The button that asked for this is among the old rows.
    setFocusProxy(nullptr);
    if (QWidget* old = m_scroll->takeWidget())
        old->deleteLater();
    m_rows.clear();
    auto* form = new QWidget;
    m_grid = new QGridLayout(form);
    m_grid->setContentsMargins({});
    m_grid->setVerticalSpacing(4);
    m_grid->setColumnStretch(0, m_shape.isSingle ? 0 : 1);
    m_grid->setAlignment(Qt::AlignTop);
    for (int column = 0; column < std::ssize(m_shape.columns); ++column)
        m_grid->addWidget(new QLabel(m_shape.columns[column].title), 0, column);
    // This shows the titles, which the grid would otherwise leave out of its size.
    m_scroll->setWidget(form);

    for (const Record& record : records)
        appendRow(record);
    if (records.empty() || !m_shape.isSingle)
        appendRow({});
    orderTabs(*this, *form);
    fitRows();

    QWidget* first = m_rows[std::min<std::size_t>(focusedRow, m_rows.size() - 1)].inputs.front().widget;
    setFocusProxy(first);
    first->setFocus();
}

void RecordsPopup::appendRow(const Record& record)
{
    const int row = static_cast<int>(m_rows.size());
    // The blank row has no buttons, and gets them when the next one comes.
    if (row > 0)
        addRowButtons(row - 1);
    std::vector<RecordInput>& inputs = m_rows.emplace_back(Row{.given = record.now}).inputs;
    for (const RecordColumn& column : m_shape.columns) {
        const RecordInput& input = inputs.emplace_back(m_inputs->make(column, record.now[column.key]));
        if (auto* line = qobject_cast<QLineEdit*>(input.widget))
            fitLine(*line, column, m_shape);
        input.widget->setObjectName(toQString(column.key));
        input.widget->setAccessibleName(tr("%1, row %2").arg(column.title).arg(row + 1));
        const Qt::Alignment alignment = column.type == RecordColumn::Type::Flag ? Qt::AlignCenter : Qt::Alignment();
        m_grid->addWidget(input.widget, row + 1, static_cast<int>(inputs.size()) - 1, alignment);
        input.widget->show();
    }
    m_rows.back().atFirst = record.atFirst.isNothing() ? recordIn(m_rows.back()) : record.atFirst;
}

void RecordsPopup::addRowButtons(int row)
{
    int column = static_cast<int>(m_shape.columns.size());
    const auto addButton = [&](const QString& glyph, const QString& name, auto change) {
        auto* button = new QToolButton;
        button->setText(glyph);
        button->setAutoRaise(true);
        button->setToolTip(name);
        button->setAccessibleName(tr("%1, row %2").arg(name).arg(row + 1));
        m_grid->addWidget(button, row + 1, column++);
        button->show();
        connect(button, &QToolButton::clicked, this, [this, row, change] {
            std::vector<Record> all = records();
            all.pop_back();
            change(all);
            fill(all, row);
            Q_EMIT changed();
        });
    };
    addButton(QStringLiteral("×"), tr("Remove"), [row](std::vector<Record>& all) { all.erase(all.begin() + row); });
    if (m_shape.isOrdered && row > 0)
        addButton(QStringLiteral("↑"), tr("Move up"),
                  [row](std::vector<Record>& all) { std::swap(all[row - 1], all[row]); });
}

void RecordsPopup::passOnIcon(const QWidget* button, const std::optional<IconChoice>& choice)
{
    std::vector<Value> above;
    auto row = m_rows.begin();
    for (; std::ranges::count(row->inputs, button, &RecordInput::widget) == 0; ++row)
        above.push_back(recordIn(*row));
    if (m_shape.fromRecords({recordIn(*row)}).isNothing())
        return showProblem(tr("Name it first."));
    const auto item = static_cast<int>(m_shape.fromRecords(above).items().size());
    accept();
    if (!isVisible())
        Q_EMIT newIconWanted(item, choice);
}

void RecordsPopup::noteChange()
{
    if (!m_shape.isSingle && !m_rows.back().inputs.front().read().isNothing()) {
        appendRow({});
        orderTabs(*this, *m_scroll->widget());
        fitRows();
    }
    Q_EMIT changed();
}

void RecordsPopup::fitRows()
{
    const QSize wanted = m_grid->sizeHint();
    const int tallest = fontMetrics().height() * 22;
    const int bar = wanted.height() > tallest ? m_scroll->verticalScrollBar()->sizeHint().width() : 0;
    m_scroll->setMinimumWidth(wanted.width() + bar);
    m_scroll->setFixedHeight(std::min(wanted.height(), tallest));
    if (isVisible())
        refit();
}

} // namespace espalier::editor

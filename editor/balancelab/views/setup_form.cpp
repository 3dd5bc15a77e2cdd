#include "editor/balancelab/views/setup_form.h"

#include "editor/balancelab/search/lab_runner.h"
#include "editor/models/plain_text.h"
#include "editor/panels/views/combo_choices.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

#include <algorithm>
#include <limits>

namespace espalier::editor {

SetupForm::SetupForm(LabRunner& runner, QWidget* parent)
    : QScrollArea(parent), m_runner(runner), m_form(new QFormLayout(new QWidget(this))),
      m_stat(addChoice("labStat", tr("Stat"), &LabChoices::stat)),
      m_build(addChoice("labStart", tr("Start from"), &LabChoices::build)),
      m_chartedPool(addChoice("chartedPool", tr("Chart by"), &LabChoices::chartedPool))
{
    m_form->setContentsMargins({});
    m_form->setVerticalSpacing(4);
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    setWidget(m_form->parentWidget());
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    connect(&runner, &LabRunner::setUp, this, &SetupForm::showSetup);
}

QSize SetupForm::sizeHint() const
{
    constexpr int mostRows = 4;
    const int rowHeight = m_stat->sizeHint().height() + m_form->verticalSpacing();
    return {minimumSizeHint().width(), std::min(m_form->sizeHint().height(), mostRows * rowHeight + rowHeight / 2)};
}

QSize SetupForm::minimumSizeHint() const
{
    return {12 * fontMetrics().height(), std::min(m_form->sizeHint().height(), 2 * m_stat->sizeHint().height())};
}

QComboBox* SetupForm::addChoice(const char* name, const QString& label, std::string LabChoices::* choice)
{
    auto* box = new QComboBox;
    box->setObjectName(QString::fromLatin1(name));
    box->setAccessibleName(label);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(4);
    m_form->addRow(label, box);
    connect(box, &QComboBox::activated, this, [this, box, choice] {
        LabChoices choices = m_runner.choices();
        choices.*choice = box->currentData().toString().toStdString();
        m_runner.setChoices(std::move(choices));
    });
    return box;
}

void SetupForm::showSetup(const LabSetup& setup)
{
    const content::Content& content = *setup.content;
    NamedIds stats;
    for (const content::Stat& stat : content.stats)
        stats.emplace_back(stat.id, toQString(stat.name));
    NamedIds builds{{{}, tr("New player")}};
    for (const content::Build& build : content.builds)
        builds.emplace_back(build.id, toQString(build.name));
    NamedIds pools;
    for (const LabSetup::Supply& supply : setup.supplies) {
        if (supply.isPool && supply.amount)
            pools.emplace_back(supply.name, toQString(supply.name));
    }
    offerChoices(*m_stat, stats, stats[setup.stat].first);
    offerChoices(*m_build, builds, setup.build == content::none ? std::string() : content.builds[setup.build].id);
    offerChoices(*m_chartedPool, pools, setup.chartedPool);
    m_stat->show(); // even alone, it says what the lab is after
    m_form->setRowVisible(m_build, builds.size() > 1);
    m_form->setRowVisible(m_chartedPool, pools.size() > 1);
    showAmounts(setup.supplies);
    updateGeometry();
}

void SetupForm::showAmounts(const std::vector<LabSetup::Supply>& supplies)
{
    if (!std::ranges::equal(m_names, supplies, {}, {}, &LabSetup::Supply::name)) {
        for (QSpinBox* box : m_amounts)
            m_form->removeRow(box);
        m_amounts.clear();
        m_names.clear();
        for (const LabSetup::Supply& supply : supplies)
            addAmount(supply.name);
    }
    for (std::size_t index = 0; index < supplies.size(); ++index) {
        QSpinBox& box = *m_amounts[index];
        const std::optional<int> amount = supplies[index].amount;
        const QSignalBlocker quiet(box);
        // The least value stands for no limit.
        box.setMinimum(std::clamp(amount.value_or(0), -std::numeric_limits<int>::max(), 0) - 1);
        if (box.value() != amount.value_or(box.minimum()))
            box.setValue(amount.value_or(box.minimum()));
    }
}

void SetupForm::addAmount(const std::string& name)
{
    QString title = toQString(name).simplified();
    title.replace(0, 1, title.left(1).toUpper());
    auto* label = new QLabel(fontMetrics().elidedText(title, Qt::ElideRight, 6 * fontMetrics().height()));
    label->setTextFormat(Qt::PlainText);
    auto* box = new QSpinBox;
    box->setAccessibleName(title);
    box->setToolTip(plainToolTip(tr("%1 that the player has in all. Go below 0 for no limit.").arg(title)));
    box->setMaximum(std::numeric_limits<int>::max());
    box->setSpecialValueText(tr("No limit"));
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_form->insertRow(2 + static_cast<int>(m_amounts.size()), label, box);
    setTabOrder(m_amounts.empty() ? static_cast<QWidget*>(m_build) : m_amounts.back(), box);
    label->show();
    box->show();
    m_names.push_back(name);
    m_amounts.push_back(box);
    connect(box, &QSpinBox::valueChanged, this, [this, box, name](int amount) {
        LabChoices choices = m_runner.choices();
        choices.amounts[name] = amount == box->minimum() ? std::nullopt : std::optional(amount);
        m_runner.setChoices(std::move(choices));
    });
}

} // namespace espalier::editor

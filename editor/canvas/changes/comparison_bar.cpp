#include "editor/canvas/changes/comparison_bar.h"

#include "editor/canvas/canvas_view.h"
#include "editor/canvas/changes/change_signs.h"
#include "qml/shared/surface/surface.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

#include <algorithm>

namespace espalier::editor {
namespace {

constexpr int legendSignRoom = 26;

QString verdictOf(const Comparison& comparison)
{
    if (!comparison.isReady)
        return ComparisonBar::tr("Working…");
    if (comparison.difference.empty())
        return ComparisonBar::tr("No differences");
    const auto broken = std::ranges::count_if(comparison.difference.builds, &diff::BuildChange::broke);
    if (broken > 1)
        return ComparisonBar::tr("%1 builds broke").arg(broken);
    return broken == 1 ? ComparisonBar::tr("A build broke") : QString();
}

} // namespace

ComparisonBar::ComparisonBar(CanvasView& view, QWidget* parent)
    : QWidget(parent), m_view(view), m_title(new QLabel), m_verdict(new QLabel)
{
    setObjectName(QStringLiteral("comparisonBar"));
    // In a narrow window the labels give way, and do not push the docks aside.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_title->setTextFormat(Qt::PlainText);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_verdict->setContentsMargins(8, 0, 8, 0);
    auto* stop = new QPushButton(tr("Stop Comparing"));
    stop->setAccessibleName(stop->text());

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 4, 4, 4);
    layout->addWidget(m_title, 1);
    m_counts.resize(diff::allChanges.size());
    for (QLabel*& count : m_counts) {
        count = new QLabel;
        count->setContentsMargins(legendSignRoom, 0, 0, 0);
        count->setMinimumWidth(1);
        layout->addWidget(count);
    }
    layout->addWidget(m_verdict);
    layout->addWidget(stop);

    connect(stop, &QPushButton::clicked, this, [this] {
        m_view.setFocus();
        Q_EMIT stopRequested();
    });
    connect(&view.changeMarks(), &ChangeMarks::changed, this, &ComparisonBar::follow);
    follow();
}

void ComparisonBar::follow()
{
    const ComparisonPointer& comparison = m_view.changeMarks().comparison();
    setHidden(!comparison);
    if (!comparison)
        return;
    m_title->setText(tr("Changes since %1").arg(comparison->title));
    for (const diff::Change change : diff::allChanges) {
        const int count = comparison->difference.count(change);
        QLabel* label = m_counts[static_cast<std::size_t>(change)];
        label->setText(tr("%1 %2").arg(count).arg(changeLabel(change).toLower()));
        label->setHidden(count == 0);
    }
    m_verdict->setText(verdictOf(*comparison));
    m_verdict->setHidden(m_verdict->text().isEmpty());
    update();
}

void ComparisonBar::paintEvent(QPaintEvent* /*event*/)
{
    const painting::Theme& theme = m_view.theme();
    QPainter painter(this);
    painter.fillRect(rect(), painting::mixed(palette().window().color(), theme.accent, 0.2));
    painting::Surface surface(painter);
    for (const diff::Change change : diff::allChanges) {
        if (const QLabel* label = m_counts[static_cast<std::size_t>(change)]; !label->isHidden())
            paintChangeSign(surface, {label->x() + legendSignRoom / 2.0, height() / 2.0}, 8, change, theme);
    }
}

} // namespace espalier::editor

#include "editor/canvas/widgets/focus_bar.h"

#include "editor/canvas/canvas_view.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace espalier::editor {

FocusBar::FocusBar(CanvasView& view, QWidget* parent)
    : QWidget(parent), m_view(view), m_title(new QLabel), m_distance(new QSpinBox)
{
    setObjectName(QStringLiteral("focusBar"));
    m_title->setTextFormat(Qt::PlainText);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_distance->setRange(1, Focus::farthest);
    m_distance->setKeyboardTracking(false);
    m_distance->setAccessibleName(tr("Links away"));
    auto* leave = new QPushButton(tr("Show All"));
    leave->setObjectName(QStringLiteral("leaveFocus"));
    leave->setAccessibleName(leave->text());
    leave->setToolTip(tr("Back to the whole tree (Esc)"));

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 4, 4, 4);
    layout->addWidget(m_title, 1);
    layout->addWidget(new QLabel(tr("Links away")));
    layout->addWidget(m_distance);
    layout->addWidget(leave);

    connect(m_distance, &QSpinBox::valueChanged, &view.tree(), &ShownTree::setFocusDistance);
    connect(leave, &QPushButton::clicked, this, [&view] {
        view.setFocus();
        view.tree().leaveFocus();
    });
    connect(&view.tree(), &ShownTree::treeSceneChanged, this, &FocusBar::follow);
    follow();
}

void FocusBar::follow()
{
    const painting::TreeScene* treeScene = m_view.treeScene();
    const bool isFocused = treeScene && treeScene->isPartial();
    if (isFocused) {
        const std::vector<std::string> centres = m_view.tree().focusCentres();
        const int centre = centres.size() == 1 ? treeScene->indexOf(centres.front()) : content::none;
        const QString counts = tr("%1 of %2 skills").arg(treeScene->count()).arg(treeScene->discipline().skills.size());
        m_title->setText(
            centre == content::none
                ? tr("Focus: %1").arg(counts)
                : tr("Focus: %1, around “%2”").arg(counts, painting::oneLine(treeScene->skill(centre).name)));
        const QSignalBlocker blocker(m_distance);
        m_distance->setValue(m_view.tree().focusDistance());
    }
    setHidden(!isFocused);
}

void FocusBar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter(this).fillRect(rect(), painting::mixed(palette().window().color(), m_view.theme().accent, 0.2));
}

} // namespace espalier::editor

#include "editor/canvas/widgets/hint_bar.h"

#include "editor/canvas/canvas_view.h"
#include "editor/document/document.h"
#include "qml/shared/text/label.h"
#include "qml/shared/tree/link_painter.h"

namespace espalier::editor {
namespace {

constexpr int hintSpacing = 12;
constexpr int linkLegendWidth = 84;

QString zoomText(qreal zoom)
{
    return zoom < 0.01 ? HintBar::tr("under 1%") : HintBar::tr("%1%").arg(qRound(zoom * 100));
}

} // namespace

HintBar::HintBar(CanvasView& view, QWidget* parent) : QWidget(parent), m_view(view)
{
    setAccessibleName(tr("Hints"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(&view.highlights(), &Highlights::changed, this, &HintBar::refresh);
    connect(&view.camera(), &Camera::moved, this, &HintBar::refresh);
    connect(&view, &CanvasView::dragHintChanged, this, &HintBar::refresh);
    connect(&view.tree(), &ShownTree::treeSceneChanged, this, &HintBar::findLegends);
    findLegends();
}

QString HintBar::hint() const
{
    const Selection& selection = m_view.document().selection();
    const Hit& hovered = m_view.highlights().hovered();
    if (!m_view.dragHint().isEmpty())
        return tr("Esc cancels");
    if (!m_view.treeScene() || m_view.treeScene()->count() == 0)
        return {};
    if (hovered.part == Hit::Part::Port)
        return tr("Click to add a child  ·  Drag onto a skill to link, or to empty space for a new one");
    if (hovered.part == Hit::Part::Pin)
        return tr("Click to unpin");
    const bool canPlace = m_view.guide().applies();
    if (hovered.part == Hit::Part::Skill) {
        return m_view.tree().isFocused()
                   ? tr("Drag onto a skill to link  ·  Double-click to name")
                   : tr("Drag onto a skill to link, or to a free place to pin  ·  Double-click to name");
    }
    if (hovered.isLink() || !selection.links().empty()) {
        return m_view.treeScene()->isWeb()
                   ? tr("Double-click switches the kind of link  ·  Drag an end to move it  ·  Delete removes")
                   : tr("Double-click switches “all of” and “any of”  ·  Drag an end to move it  ·  Delete removes");
    }
    if (m_view.tree().isFocused())
        return tr("O moves the focus to the selection  ·  [ and ] narrow and widen it  ·  Esc shows all");
    if (canPlace && selection.entries().size() > 1)
        return tr("2 to 9 repeat them round the centre  ·  R rotates  ·  H and V mirror  ·  G snaps");
    if (canPlace && !m_view.edits().currentSkill().empty())
        return tr("Tab adds a linked skill  ·  S makes a start  ·  F2 names  ·  O shows only its surroundings");
    if (!m_view.edits().currentSkill().empty())
        return tr("Tab adds a child  ·  Enter adds a sibling  ·  F2 names  ·  O shows only its lineage");
    return tr("Double-click adds a skill  ·  Wheel zooms, and scrolls with Shift  ·  Space or the middle button pans");
}

QSize HintBar::sizeHint() const
{
    return {0, fontMetrics().height() + 10};
}

void HintBar::refresh()
{
    if (QString text = hint() + zoomText(m_view.camera().zoom()); text != m_shown) {
        m_shown = std::move(text);
        update();
    }
}

void HintBar::paintEvent(QPaintEvent* /*event*/)
{
    const painting::Theme& theme = m_view.theme();
    QPainter painter(this);
    painter.fillRect(rect(), theme.background);
    painter.fillRect(0, 0, width(), 1, theme.grid);
    painter.setPen(theme.mutedText);
    QRect room = rect().adjusted(hintSpacing, 0, -hintSpacing, 0);
    const QString zoom = zoomText(m_view.camera().zoom());
    painter.drawText(room, Qt::AlignRight | Qt::AlignVCenter, zoom);
    room = paintModLegend(painter, room.adjusted(0, 0, -fontMetrics().horizontalAdvance(zoom) - hintSpacing, 0));
    if (m_hasMarkedLinks && room.width() > 8 * linkLegendWidth) {
        room.setRight(room.right() - linkLegendWidth);
        painting::paintLinkLegend(painter, *m_view.treeScene(), QPointF(room.right() + 4, height() / 2.0), theme);
    }
    painter.drawText(room, Qt::AlignVCenter, fontMetrics().elidedText(hint(), Qt::ElideRight, room.width()));
}

void HintBar::findLegends()
{
    const painting::TreeScene* treeScene = m_view.treeScene();
    m_hasMarkedLinks = treeScene && treeScene->hasMarkedLinks();
    m_markedMods.clear();
    for (int i = 0; treeScene && treeScene->content().mods.size() > 1 && i < treeScene->count(); ++i) {
        const content::Skill& skill = treeScene->skill(i);
        if (skill.place.mod != treeScene->baseMod())
            m_markedMods.insert(skill.place.mod);
        if (!skill.patches.empty())
            m_markedMods.insert(skill.patches.back().place.mod);
    }
    update();
}

QRect HintBar::paintModLegend(QPainter& painter, QRect room) const
{
    const painting::TreeScene* treeScene = m_view.treeScene();
    for (const int mod : m_markedMods) {
        const QString fullName = painting::oneLine(treeScene->content().mods[mod].name);
        const QString name = fontMetrics().elidedText(fullName, Qt::ElideRight, 130);
        const int left = room.right() - fontMetrics().horizontalAdvance(name);
        if (left < width() / 2)
            break;
        painter.drawText(room, Qt::AlignRight | Qt::AlignVCenter, name);
        painting::Surface surface(painter);
        painting::Marks(surface, m_view.theme()).modTab(QPointF(left - 9, height() / 2.0), mod, fullName, false);
        room.setRight(left - 15 - hintSpacing);
    }
    return room;
}

} // namespace espalier::editor

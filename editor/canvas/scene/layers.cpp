#include "editor/canvas/scene/layers.h"

#include "editor/canvas/canvas_view.h"
#include "editor/document/document.h"
#include "qml/shared/tree/link_painter.h"
#include "qml/shared/tree/tier_bands.h"

#include <QStyleOptionGraphicsItem>

#include <cmath>

namespace espalier::editor {
namespace {

using painting::cardSize;
using painting::TreeScene;

constexpr qreal litInkWidth = 3;
constexpr qreal dimmedLinkOpacity = 0.3;

/// The running glide, if its area covers all that is exposed.
const Glide* glideOver(const ShownTree& tree, const QRectF& exposed)
{
    return tree.glide() && tree.glide()->area().contains(exposed) ? tree.glide() : nullptr;
}

void paintHandle(painting::Surface& surface, QPointF at, const painting::Theme& theme, bool isPort, bool isHot)
{
    const qreal radius = handlePixels / surface.zoom();
    const size_t key = painting::stampKey(QLatin1String("handle"), isPort, isHot, theme.accent.rgba(), radius);
    surface.stamp(key, at, QRectF(-radius, -radius, 2 * radius, 2 * radius), [&](QPainter& painter) {
        painter.scale(1 / surface.zoom(), 1 / surface.zoom());
        painter.setPen(QPen(theme.accent, isPort ? 1.5 : 2.5));
        painter.setBrush(isHot ? theme.accent : theme.card);
        painter.drawEllipse(QPointF(), isPort ? 8 : 5, isPort ? 8 : 5);
        if (isPort) {
            painter.setPen(QPen(isHot ? theme.onColor : theme.accent, 2, Qt::SolidLine, Qt::RoundCap));
            painter.drawLines({QLineF(-3.5, 0, 3.5, 0), QLineF(0, -3.5, 0, 3.5)});
        }
    });
}

} // namespace

Layer::Layer(CanvasView& view) : m_view(view)
{
    setAcceptedMouseButtons({});
}

void Layer::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/)
{
    const qreal slack = 2 / m_view.camera().zoom();
    if (const TreeScene* treeScene = m_view.treeScene(); treeScene && treeScene->count() > 0)
        paintScene(*painter, *treeScene, m_view.camera().visible().adjusted(-slack, -slack, slack, slack));
}

void BandLayer::paintScene(QPainter& painter, const TreeScene& treeScene, const QRectF& exposed)
{
    painting::paintTierBands(painter, treeScene, exposed, view().theme());
}

void SlotGridLayer::paintScene(QPainter& painter, const TreeScene& treeScene, const QRectF& exposed)
{
    const auto& grid = treeScene.tree().grid;
    if (!grid || painting::detailAt(view().camera().zoom()) == painting::Detail::Block)
        return;
    painting::Surface surface(painter);
    const QColor color = view().theme().grid;
    const QRectF outline = QRectF(QPointF(), cardSize).adjusted(2, 2, -2, -2);
    const QRectF corners = exposed.adjusted(-cardSize.width(), -cardSize.height(), 0, 0);
    for (int row = 0; row < std::ssize(grid->rowOffsets); ++row) {
        const auto cornerOf = [&](int slot) { return treeScene.toScene(grid->topLeftOf({.row = row, .slot = slot})); };
        const int slots = treeScene.tree().slotCount();
        if (!corners.intersects(QRectF(cornerOf(0), cornerOf(slots - 1)).adjusted(0, 0, 1, 1)))
            continue;
        for (int slot = 0; slot < slots; ++slot) {
            if (!corners.contains(cornerOf(slot)))
                continue;
            surface.stamp(painting::stampKey(QLatin1String("slot"), color.rgba()), cornerOf(slot),
                          {QPointF(), cardSize}, [&](QPainter& stamp) {
                              stamp.setPen(QPen(color, std::max(1.5, surface.snapped(1))));
                              stamp.drawRoundedRect(outline, painting::cardRadius, painting::cardRadius);
                          });
        }
    }
}

void SubGridLayer::paintScene(QPainter& painter, const TreeScene& treeScene, const QRectF& exposed)
{
    constexpr qreal leastPixelsApart = 4;
    const qreal zoom = view().camera().zoom();
    const QRectF area =
        exposed & QRectF(QPointF(), treeScene.toScene({treeScene.tree().width, treeScene.tree().height}));
    if (treeScene.isWeb() || treeScene.unit().height() * zoom < leastPixelsApart || area.isEmpty())
        return;
    const auto [first, last] = treeScene.toSubGrid(area);
    std::vector<QLineF> lines;
    for (int x = first.x; x <= last.x; ++x)
        lines.emplace_back(treeScene.toScene({x, first.y}), treeScene.toScene({x, last.y}));
    for (int y = first.y; y <= last.y; ++y)
        lines.emplace_back(treeScene.toScene({first.x, y}), treeScene.toScene({last.x, y}));
    painting::Surface(painter).lines(lines, 0, view().theme().grid);
}

void GuideLayer::paintScene(QPainter& painter, const TreeScene& /*treeScene*/, const QRectF& exposed)
{
    if (view().guide().applies())
        view().guide().paint(painter, exposed, view().theme());
}

void ArrowLayer::paintScene(QPainter& painter, const TreeScene& treeScene, const QRectF& exposed)
{
    const painting::Theme& theme = view().theme();
    Highlights& highlights = view().highlights();
    painter.setOpacity(highlights.isSearching() ? dimmedLinkOpacity : 1);
    if (const Glide* glide = glideOver(view().tree(), exposed)) {
        painting::paintLinks(painter, treeScene, glide->inkAt(view().tree().glidePart()), exposed, theme);
        return;
    }
    painting::paintLinks(painter, treeScene, treeScene.inkIn(exposed), exposed, theme);
    painting::paintExclusions(painter, treeScene, exposed, theme);

    const auto light = [&](const painting::Ink& ink, const QColor& color) {
        ink.paint(painter, exposed, {color, color, treeScene.isWeb() ? litInkWidth + 1 : litInkWidth});
    };
    painter.setOpacity(1);
    if (Lineage* lineage = highlights.isSearching() ? nullptr : highlights.lineage()) {
        light(lineage->inkOf(Lineage::Kin::Needed, exposed), theme.needed);
        light(lineage->inkOf(Lineage::Kin::LedTo, exposed), theme.ledTo);
    }
    const Hit& hovered = highlights.hovered();
    if (const picture::Arrow* arrow = hovered.isLink() ? arrowOf(treeScene, hovered.link) : nullptr)
        light(painting::Ink(std::vector{treeScene.strokeOf(*arrow)}), theme.text);
    light(highlights.selectedLinks(), theme.accent);
}

void SkillLayer::paintScene(QPainter& painter, const TreeScene& treeScene, const QRectF& exposed)
{
    const qreal overhang = painting::SkillPainter::overhang(treeScene, view().camera().zoom());
    const QRectF area = exposed.adjusted(-overhang, -overhang, overhang, overhang);
    const painting::Theme& theme = view().theme();
    Highlights& highlights = view().highlights();
    painting::SkillPainter skills(painter, treeScene, theme);

    const Glide* glide = glideOver(view().tree(), exposed);
    if (!glide) {
        for (const int skill : treeScene.skillsIn(area))
            skills.paint(skill, treeScene.rect(skill).topLeft(), highlights.emphasisOf(skill, theme));
        return;
    }
    // Each name plate asks for the ink around it. During a glide the arrows have not inked this area already.
    if (painting::widensCards(treeScene) && painting::detailAt(view().camera().zoom()) != painting::Detail::Block)
        treeScene.inkIn(area);
    const qreal part = view().tree().glidePart();
    for (const Glide::Mover& mover : glide->movers()) {
        if (!area.intersects({mover.at(part), cardSize}))
            continue;
        skills.setOpacity(mover.isNew ? std::sqrt(part) : 1);
        skills.paint(mover.skill, mover.at(part), highlights.emphasisOf(mover.skill, theme));
    }
}

void NoteLayer::paintScene(QPainter& painter, const TreeScene& treeScene, const QRectF& exposed)
{
    painter.setOpacity(view().highlights().isSearching() ? dimmedLinkOpacity : 1);
    if (!view().tree().glide())
        painting::paintLinkNotes(painter, treeScene, exposed, view().theme());
}

void HandleLayer::paintScene(QPainter& painter, const TreeScene& treeScene, const QRectF& /*exposed*/)
{
    if (view().tree().glide())
        return;
    painting::Surface surface(painter);
    const Selection& selection = view().document().selection();
    const Hit& hovered = view().highlights().hovered();
    const auto paintPort = [&](const std::string& id) {
        const int skill = treeScene.indexOf(id);
        if (skill != content::none && showsPorts(surface.zoom())) {
            const bool isHot = hovered.part == Hit::Part::Port && hovered.skill == id;
            paintHandle(surface, portOf(treeScene, skill, surface.zoom()), view().theme(), true, isHot);
        }
    };
    if (view().hasFocus() && selection.entries().size() == 1 &&
        selection.entries().front().kind == content::Kind::Skill && selection.entries().front().id != hovered.skill)
        paintPort(selection.entries().front().id);
    paintPort(hovered.skill);

    if (const picture::Arrow* arrow =
            selection.links().size() == 1 ? arrowOf(treeScene, selection.links()[0]) : nullptr) {
        const QPolygonF path = treeScene.strokeOf(*arrow).points;
        for (const QPointF end : {path.front(), path.back()})
            paintHandle(surface, end, view().theme(), false, false);
    }
}

} // namespace espalier::editor

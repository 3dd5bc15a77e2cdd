#include "qml/shared/tree/captions.h"

#include "qml/shared/tree/frame_painter.h"
#include "qml/shared/tree/tree_scene.h"

#include <algorithm>
#include <array>
#include <utility>

namespace espalier::painting {
namespace {

struct CaptionFont {
    int pixels = 0;
    int width = 0;
};

CaptionFont captionFontOf(Detail detail, bool inWeb)
{
    switch (detail) {
    case Detail::Everything:
        return {14, inWeb ? 112 : 140};
    case Detail::IconAndName:
        return {18, inWeb ? 130 : 164};
    case Detail::Name:
        return {26, inWeb ? 160 : 176};
    default:
        return {44, 280};
    }
}

bool hasCaption(const TreeScene& scene, int index, Detail detail)
{
    const content::Look look = scene.look(index);
    if (detail == Detail::Block)
        return false;
    // From afar only a web's landmarks are named.
    if (detail == Detail::Icon)
        return scene.isWeb() && (look.size == content::Size::Large || scene.skill(index).start);
    return look.frame != content::Frame::Card || (detail == Detail::Name && !widensCards(scene));
}

QSizeF captionSize(const Label& label)
{
    return {label.width + 8, label.lineHeight() * static_cast<qreal>(label.lines.size()) + 3};
}

QRectF captionRect(const Label& label, QPointF middle)
{
    const QSizeF size = captionSize(label);
    return {middle - QPointF(size.width(), size.height()) / 2, size};
}

/// Below, above, right, left, and the two lower corners. The upper ones are kept for badges and costs.
std::array<QPointF, 6> placesAround(const Outline& outline, const Label& label)
{
    const QSizeF half = captionSize(label) / 2;
    const QSizeF apart = outline.size / 2 + half + QSizeF(2, 2);
    const QPointF corner =
        outline.edgeTowards({outline.size.width(), outline.size.height()}) + QPointF(half.width(), half.height() + 2);
    return {{{0, apart.height()},
             {0, -apart.height() - 2},
             {apart.width(), 0},
             {-apart.width(), 0},
             corner,
             {-corner.x(), corner.y()}}};
}

/// The frames and the links around a skill, other than its own frame.
class Surroundings {
public:
    Surroundings(const TreeScene& scene, int index, const QRectF& area)
    {
        constexpr std::size_t mostLinks = 12;
        for (const int near : scene.skillsNear(area)) {
            if (near != index)
                m_frames.push_back(scene.outline(near).grown(-3).bounds().translated(scene.centre(near)));
            for (const int linked : scene.linkedTo(near, mostLinks))
                m_links.emplace_back(scene.centre(near), scene.centre(linked));
        }
    }

    bool coversFrame(const QRectF& rect) const
    {
        return std::ranges::any_of(m_frames, [&](const QRectF& frame) { return frame.intersects(rect); });
    }

    bool coversLink(const QRectF& rect) const
    {
        return std::ranges::any_of(m_links, [&](const QLineF& link) { return clipped(link, rect).has_value(); });
    }

private:
    std::vector<QRectF> m_frames;
    std::vector<QLineF> m_links;
};

} // namespace

QRectF Caption::bounds() const
{
    return captionRect(label, offset);
}

bool widensCards(const TreeScene& scene)
{
    return !scene.isWeb() && !isSideways(scene.direction());
}

const Caption* Captions::of(const TreeScene& scene, int index, Detail detail)
{
    if (!hasCaption(scene, index, detail))
        return nullptr;
    if (std::exchange(m_detail, detail) != detail) {
        m_wishes.clear();
        m_placed.clear();
    }
    const auto [known, isNew] = m_placed.try_emplace(index);
    std::optional<Caption>& caption = known->second;
    if (isNew)
        caption = place(scene, index);
    return caption ? &*caption : nullptr;
}

const Captions::Wish& Captions::wishOf(const TreeScene& scene, int index)
{
    const auto [known, isNew] = m_wishes.try_emplace(index);
    Wish& wish = known->second;
    if (!isNew)
        return wish;
    const auto [pixels, width] = captionFontOf(m_detail, scene.isWeb());
    wish.label =
        Label::fit(oneLine(scene.skill(index).name), pixels, width, [&]() -> const NameSet& { return scene.names(); });
    auto [centre, outline] = scene.reachOf(index);
    if (!scene.skill(index).options.empty())
        (isSideways(scene.direction()) ? outline.size.rheight() : outline.size.rwidth()) += 2 * chevronReach;
    const std::array places = placesAround(outline, wish.label);
    if (!scene.isWeb()) {
        // Not on the side where the heads of arrows are.
        wish.offsets = {places[scene.direction() == Direction::Up ? 1 : 0]};
        return wish;
    }

    const QSizeF reach = captionSize(wish.label);
    const Surroundings around(
        scene, index, scene.rect(index).adjusted(-reach.width(), -reach.height(), reach.width(), reach.height()));
    std::vector<QPointF> overLinks;
    for (const QPointF place : places) {
        if (const QRectF rect = captionRect(wish.label, centre + place); !around.coversFrame(rect))
            (around.coversLink(rect) ? overLinks : wish.offsets).push_back(place);
    }
    wish.offsets.insert(wish.offsets.end(), overLinks.begin(), overLinks.end());
    if (wish.offsets.empty() && m_detail == Detail::Everything)
        wish.offsets = {places[0]};
    return wish;
}

std::optional<Caption> Captions::place(const TreeScene& scene, int index)
{
    const Wish& wish = wishOf(scene, index);
    if (wish.offsets.empty())
        return std::nullopt;
    if (!scene.isWeb())
        return Caption{wish.label, wish.offsets.front()};

    // Of two names that want one place, the earlier gets it. The later takes a place that no other wants most.
    const auto [pixels, width] = captionFontOf(m_detail, true);
    const QMarginsF reach(width, 3 * pixels, width, 3 * pixels);
    for (const QPointF& offset : wish.offsets) {
        const QRectF rect = captionRect(wish.label, scene.centre(index) + offset);
        const auto isInTheWay = [&](int other) {
            if (other == index || (other > index && &offset == wish.offsets.data()) ||
                !hasCaption(scene, other, m_detail))
                return false;
            const Wish& theirs = wishOf(scene, other);
            return !theirs.offsets.empty() &&
                   captionRect(theirs.label, scene.centre(other) + theirs.offsets.front()).intersects(rect);
        };
        if (std::ranges::none_of(scene.skillsNear(rect + reach), isInTheWay))
            return Caption{wish.label, offset};
    }
    if (m_detail == Detail::Everything)
        return Caption{wish.label, wish.offsets.front()};
    return std::nullopt;
}

} // namespace espalier::painting

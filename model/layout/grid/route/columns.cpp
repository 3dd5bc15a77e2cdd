#include "model/layout/grid/route/columns.h"

#include "model/layout/drawing.h"
#include "model/layout/support/skyline.h"

#include <tuple>

namespace espalier::layout {
namespace {

/// The image of each vertical in a mirror whose x, on the trunks' scale, is half of `axis`. Empty unless each has one,
/// or if two trunks tie, since their images would then be in the wrong order.
std::vector<int> imagesOf(std::span<const Vertical> verticals, int axis)
{
    std::int64_t moment = 0;
    for (const Vertical& vertical : verticals)
        moment += std::int64_t{2} * vertical.x - axis;
    if (moment != 0)
        return {};
    const auto keyOf = [&](int index, bool isImage) {
        const auto [x, halfRows, left, right] = verticals[index];
        return std::tuple(isImage ? axis - x : x, halfRows.first, halfRows.last, isImage ? right : left,
                          isImage ? left : right);
    };
    std::vector<int> sorted = indices(sizeOf(verticals));
    std::vector<int> sortedImages = sorted;
    stableSort(sorted, [&](int index) { return keyOf(index, false); });
    stableSort(sortedImages, [&](int index) { return keyOf(index, true); });
    std::vector<int> images(verticals.size());
    for (int at = 0; at < sizeOf(sorted); ++at) {
        const Vertical& vertical = verticals[sorted[at]];
        const bool ties = at > 0 && !isInLine(vertical.x) && verticals[sorted[at - 1]].x == vertical.x &&
                          verticals[sorted[at - 1]].halfRows.last >= vertical.halfRows.first;
        if (ties || keyOf(sorted[at], false) != keyOf(sortedImages[at], true))
            return {};
        images[sorted[at]] = sortedImages[at];
    }
    return images;
}

/// Packing and rounding favour one side. If the verticals are symmetric, each moves half way to where its image would
/// put it, which brings no two closer than they may be.
void balance(std::span<const Vertical> verticals, Columns& columns)
{
    if (verticals.empty())
        return;
    const auto [leftmost, rightmost] = std::ranges::minmax(verticals, {}, &Vertical::x);
    const int axis = leftmost.x + rightmost.x;
    const std::vector<int> images = isInLine(axis) ? imagesOf(verticals, axis) : std::vector<int>();
    if (images.empty())
        return;
    const auto halved = [](int distance) { return distance / 2 + distance % 2; };
    const Columns packed = columns;
    for (int index = 0; index < sizeOf(verticals); ++index)
        columns.verticals[index] = halved(packed.verticals[index] - packed.verticals[images[index]]);
    const auto middleOf = [&](int slot) {
        const int nearest = std::clamp(slot, 0, sizeOf(packed.slotMiddles) - 1);
        return packed.slotMiddles[nearest] + skillSide * (slot - nearest);
    };
    for (int slot = 0; slot < sizeOf(packed.slotMiddles); ++slot)
        columns.slotMiddles[slot] = halved(middleOf(slot) - middleOf(axis / slotPitch - 2 - slot));
}

} // namespace

Columns spaceColumns(std::span<const Vertical> verticals, int slotCount, int rowCount)
{
    // The width is cut into strips: even ones are the gaps between slots, and odd ones the slots.
    const auto stripOf = [&](int index) { return 2 * (slotAt(verticals[index].x) + 1) - isInLine(verticals[index].x); };
    Lists strips(2 * slotCount + 1, sizeOf(verticals), stripOf);

    Columns columns{std::vector<int>(slotCount), std::vector<int>(verticals.size())};
    std::vector<int>& xs = columns.verticals;
    const auto middleOf = [&](int slot) {
        if (slot < 0)
            return -skillSide;
        return slot < slotCount ? columns.slotMiddles[slot] : columns.slotMiddles.back() + skillSide;
    };

    Skyline taken(2 * rowCount);
    const auto take = [&](int index, int x) {
        xs[index] = x;
        taken.raise(verticals[index].halfRows, x + verticals[index].right + trackPitch);
    };
    for (int slot = 0; slot <= slotCount; ++slot) {
        const std::span<int> gap = strips[2 * slot];
        stableSort(gap, [&](int index) { return verticals[index].x; });
        for (const int index : gap)
            take(index, std::max(taken.highest(verticals[index].halfRows), middleOf(slot - 1) - trackPitch));
        if (slot == slotCount)
            break;
        int& middle = columns.slotMiddles[slot] = middleOf(slot - 1) + skillSide;
        for (const int index : strips[2 * slot + 1])
            middle = std::max(middle, taken.highest(verticals[index].halfRows) + verticals[index].left);
        for (const int index : strips[2 * slot + 1])
            take(index, middle);
    }

    // So far the trunks are packed to the left. Each now moves half way to where packing to the right would put it,
    // which centres it in its gap and brings no two too close.
    Skyline mirrored(2 * rowCount);
    for (int slot = slotCount; slot >= 0; --slot) {
        for (auto index = strips[2 * slot].rbegin(); index != strips[2 * slot].rend(); ++index) {
            const Span halfRows = verticals[*index].halfRows;
            const int furthest =
                std::min(-mirrored.highest(halfRows), std::max(xs[*index], middleOf(slot) + trackPitch));
            mirrored.raise(halfRows, trackPitch - furthest);
            xs[*index] += (furthest - xs[*index]) / 2;
        }
        for (const int index : slot > 0 ? strips[2 * slot - 1] : std::span<int>())
            mirrored.raise(verticals[index].halfRows, trackPitch + verticals[index].left - xs[index]);
    }

    balance(verticals, columns);

    int left = middleOf(0) - skillSide / 2;
    int right = middleOf(slotCount - 1) + skillSide / 2;
    for (int index = 0; index < sizeOf(verticals); ++index) {
        left = std::min(left, xs[index] - verticals[index].left);
        right = std::max(right, xs[index] + verticals[index].right);
    }
    for (std::vector<int>* positions : {&xs, &columns.slotMiddles}) {
        for (int& x : *positions)
            x -= left;
    }
    columns.width = right - left;
    return columns;
}

} // namespace espalier::layout

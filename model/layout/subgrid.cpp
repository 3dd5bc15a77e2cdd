#include "model/layout/subgrid.h"

#include "model/layout/drawing.h"
#include "model/layout/skyline.h"

namespace espalier::layout {

Columns spaceColumns(std::span<const Upright> uprights, int slotCount, int rowCount)
{
    // Even strips are gaps and odd ones are slots.
    const auto stripOf = [&](int index) { return 2 * (slotAt(uprights[index].x) + 1) - isInLine(uprights[index].x); };
    const Lists strips(2 * slotCount + 1, indices(sizeOf(uprights)), stripOf);
    std::vector<std::vector<int>> gaps(slotCount + 1);

    Columns columns{std::vector<int>(slotCount), std::vector<int>(uprights.size())};
    std::vector<int>& xs = columns.uprights;
    const auto middleOf = [&](int slot) {
        if (slot < 0)
            return -skillSide;
        return slot < slotCount ? columns.slotMiddles[slot] : columns.slotMiddles.back() + skillSide;
    };

    Skyline taken(2 * rowCount);
    const auto take = [&](int index, int x) {
        xs[index] = x;
        taken.raise(uprights[index].levels, x + uprights[index].right + lanePitch);
    };
    for (int slot = 0; slot <= slotCount; ++slot) {
        std::vector<int>& gap = gaps[slot];
        gap.assign(strips[2 * slot].begin(), strips[2 * slot].end());
        std::ranges::sort(gap, {}, [&](int index) { return std::pair(uprights[index].x, index); });
        for (const int index : gap)
            take(index, std::max(taken.highest(uprights[index].levels), middleOf(slot - 1) - lanePitch));
        if (slot == slotCount)
            break;
        int& middle = columns.slotMiddles[slot] = middleOf(slot - 1) + skillSide;
        for (const int index : strips[2 * slot + 1])
            middle = std::max(middle, taken.highest(uprights[index].levels) + uprights[index].left);
        for (const int index : strips[2 * slot + 1])
            take(index, middle);
    }

    // Each trunk goes half way to where it would be if packed from the right, which keeps every distance.
    Skyline mirrored(2 * rowCount);
    for (int slot = slotCount; slot >= 0; --slot) {
        for (auto index = gaps[slot].rbegin(); index != gaps[slot].rend(); ++index) {
            const Span levels = uprights[*index].levels;
            const int furthest = std::min(-mirrored.highest(levels), std::max(xs[*index], middleOf(slot) + lanePitch));
            mirrored.raise(levels, lanePitch - furthest);
            xs[*index] += (furthest - xs[*index]) / 2;
        }
        for (const int index : slot > 0 ? strips[2 * slot - 1] : std::span<const int>())
            mirrored.raise(uprights[index].levels, lanePitch + uprights[index].left - xs[index]);
    }

    int left = middleOf(0) - skillSide / 2;
    int right = middleOf(slotCount - 1) + skillSide / 2;
    for (int index = 0; index < sizeOf(uprights); ++index) {
        left = std::min(left, xs[index] - uprights[index].left);
        right = std::max(right, xs[index] + uprights[index].right);
    }
    for (std::vector<int>* positions : {&xs, &columns.slotMiddles}) {
        for (int& x : *positions)
            x -= left;
    }
    columns.width = right - left;
    return columns;
}

} // namespace espalier::layout

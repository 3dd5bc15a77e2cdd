#include "editor/canvas/lineage.h"

#include <algorithm>

namespace espalier::editor {
namespace {

using Step = std::pair<int, int>;

std::vector<bool> reachedFrom(int start, std::vector<Step> steps, std::size_t count)
{
    std::ranges::sort(steps);
    std::vector<bool> reached(count);
    std::vector<int> open{start};
    while (!open.empty()) {
        const int from = open.back();
        open.pop_back();
        for (const auto& [_, to] : std::ranges::equal_range(steps, from, {}, &Step::first)) {
            if (!reached[to]) {
                reached[to] = true;
                open.push_back(to);
            }
        }
    }
    return reached;
}

} // namespace

Lineage::Lineage(const painting::Figure& figure, int skill) : m_kin(figure.count(), Kin::None)
{
    const std::vector<content::Skill>& skills = figure.content().skills;
    std::vector<Step> up;
    std::vector<Step> down;
    for (int child = 0; child < std::ssize(skills); ++child) {
        forEachParent(skills[child], [&](int parent) {
            up.emplace_back(child, parent);
            down.emplace_back(parent, child);
        });
    }
    const std::vector<int>& entries = figure.discipline().skills;
    const std::vector<bool> needed = reachedFrom(entries[skill], std::move(up), skills.size());
    const std::vector<bool> ledTo = reachedFrom(entries[skill], std::move(down), skills.size());
    for (int i = 0; i < figure.count(); ++i) {
        if (needed[entries[i]])
            m_kin[i] = Kin::Needed;
        else if (ledTo[entries[i]])
            m_kin[i] = Kin::LedTo;
    }
    m_kin[skill] = Kin::Self;
    m_neededInk = inkAmong(figure.tree(), Kin::Needed);
    m_ledToInk = inkAmong(figure.tree(), Kin::LedTo);
}

painting::Ink Lineage::inkAmong(const picture::Tree& tree, Kin kin) const
{
    const auto belongs = [&](int skill) { return m_kin[skill] == kin || m_kin[skill] == Kin::Self; };
    std::vector<painting::Stroke> strokes;
    for (const picture::Arrow& arrow : tree.arrows) {
        if (belongs(arrow.from) && belongs(arrow.to))
            strokes.push_back(painting::strokeOf(arrow, painting::unitSize));
    }
    return painting::Ink(strokes);
}

} // namespace espalier::editor

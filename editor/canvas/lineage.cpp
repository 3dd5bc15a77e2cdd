#include "editor/canvas/lineage.h"

namespace espalier::editor {
namespace {

/// `forEachNext(from, visit)` gives the steps.
template <typename ForEachNext>
std::vector<bool> reachedFrom(int start, std::size_t count, const ForEachNext& forEachNext)
{
    std::vector<bool> reached(count);
    std::vector<int> open{start};
    while (!open.empty()) {
        const int from = open.back();
        open.pop_back();
        forEachNext(from, [&](int to) {
            if (!reached[to]) {
                reached[to] = true;
                open.push_back(to);
            }
        });
    }
    return reached;
}

std::vector<bool> ancestorsOf(std::span<const content::Skill> skills, int skill)
{
    return reachedFrom(skill, skills.size(), [&](int from, const auto& visit) { forEachParent(skills[from], visit); });
}

std::vector<bool> descendantsOf(std::span<const content::Skill> skills, int skill)
{
    // Each skill's children, as lists threaded through one array.
    struct Child {
        int skill;
        int next;
    };
    std::vector<Child> children;
    std::vector<int> first(skills.size(), content::none);
    for (int child = 0; child < std::ssize(skills); ++child) {
        forEachParent(skills[child], [&](int parent) {
            children.push_back({child, first[parent]});
            first[parent] = static_cast<int>(children.size()) - 1;
        });
    }
    return reachedFrom(skill, skills.size(), [&](int from, const auto& visit) {
        for (int at = first[from]; at != content::none; at = children[at].next)
            visit(children[at].skill);
    });
}

} // namespace

Lineage::Lineage(const painting::Figure& figure, int skill, const QRectF& seen) : m_kin(figure.count(), Kin::None)
{
    const std::vector<int>& entries = figure.discipline().skills;
    const std::vector<bool> needed = ancestorsOf(figure.content().skills, entries[skill]);
    const std::vector<bool> ledTo = descendantsOf(figure.content().skills, entries[skill]);
    for (int i = 0; i < figure.count(); ++i) {
        if (needed[entries[i]])
            m_kin[i] = Kin::Needed;
        else if (ledTo[entries[i]])
            m_kin[i] = Kin::LedTo;
    }
    m_kin[skill] = Kin::Self;
    m_neededInk = inkAmong(figure.tree(), Kin::Needed, seen);
    m_ledToInk = inkAmong(figure.tree(), Kin::LedTo, seen);
}

painting::Ink Lineage::inkAmong(const picture::Tree& tree, Kin kin, const QRectF& seen) const
{
    const auto belongs = [&](int skill) { return m_kin[skill] == kin || m_kin[skill] == Kin::Self; };
    std::vector<painting::Stroke> strokes;
    for (const picture::Arrow& arrow : tree.arrows) {
        if (belongs(arrow.from) && belongs(arrow.to) && painting::toScene(arrow.points.front()).y() < seen.bottom() &&
            painting::toScene(arrow.points.back()).y() > seen.top())
            strokes.push_back(painting::strokeOf(arrow, painting::unitSize));
    }
    return painting::Ink(strokes);
}

} // namespace espalier::editor

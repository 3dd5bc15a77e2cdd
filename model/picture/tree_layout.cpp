#include "model/picture/tree_layout.h"

#include <algorithm>

namespace espalier::picture {
namespace {

TreeLayoutPointer makeLayout(const DisciplineGraph& graph, layout::Arrangement arrangement, layout::Drawing drawing,
                             bool awaitsSearch, std::optional<layout::Arrangement> roughHint = {})
{
    std::vector<std::string> ids;
    ids.reserve(graph.skillCount());
    for (int index = 0; index < graph.skillCount(); ++index)
        ids.push_back(graph.skill(index).id);
    Tree tree(std::move(drawing), graph.discipline().id, std::move(ids));
    tree.loneWaysIn = graph.loneWaysIn();
    auto packed = std::make_shared<const std::string>(packedChoices(arrangement, awaitsSearch));
    return std::make_shared<const TreeLayout>(TreeLayout{graph.shape(), graph.layoutGraph(), std::move(arrangement),
                                                         std::move(tree), awaitsSearch, std::move(roughHint),
                                                         std::move(packed)});
}

} // namespace

bool TreeLayout::shows(const DisciplineGraph& discipline) const
{
    const auto idOf = [&](int skill) -> const std::string& { return discipline.content().skills[skill].id; };
    return shape == discipline.shape() && graph == discipline.layoutGraph() &&
           tree.discipline == discipline.discipline().id && tree.loneWaysIn == discipline.loneWaysIn() &&
           std::ranges::equal(tree.ids, discipline.discipline().skills, {}, {}, idOf);
}

TreeLayoutPointer layOutAfresh(const DisciplineGraph& graph, Effort effort, const StopToken& stop)
{
    layout::Arrangement arrangement = graph.engine().arrange(graph.layoutGraph(), effort, stop);
    layout::Drawing drawing = graph.engine().draw(graph.layoutGraph(), arrangement);
    return makeLayout(graph, std::move(arrangement), std::move(drawing),
                      effort == Effort::Quick && !graph.layoutGraph().links.empty());
}

TreeLayoutPointer withNewIds(const DisciplineGraph& graph, const TreeLayout& previous)
{
    const layout::Drawing& drawing = previous.tree;
    return makeLayout(graph, previous.arrangement, drawing, previous.awaitsSearch);
}

TreeLayoutPointer fitToHint(const DisciplineGraph& graph, layout::Arrangement hint, Effort effort, bool awaitsSearch,
                            const StopToken& stop)
{
    auto [fit, drawing] = graph.engine().fitAndDraw(graph.layoutGraph(), hint, effort, stop);
    return makeLayout(graph, std::move(fit.arrangement), std::move(drawing), awaitsSearch,
                      fit.isRough ? std::optional(std::move(hint)) : std::nullopt);
}

} // namespace espalier::picture

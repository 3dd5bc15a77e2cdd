#include "model/check/redundant_prerequisites.h"

#include "model/progress/ancestry.h"

#include <fmt/format.h>

namespace espalier::check {

std::vector<content::Diagnostic> redundantPrerequisites(const content::Content& content, const Cycles& cycles)
{
    progress::WantGraph graph(content.skills.size());
    for (std::size_t skill = 0; skill < graph.size(); ++skill) {
        if (cycles.caught[skill])
            continue;
        for (const content::Prerequisite& link : content.skills[skill].requiresAll)
            graph[skill].push_back({link.skill, link.rank});
    }
    const progress::Ancestry ancestry = progress::traceAncestry(graph, [](progress::Want) { return 0; });

    std::vector<content::Diagnostic> found;
    for (const progress::ImpliedWant& implied : ancestry.implied) {
        const content::Skill& skill = content.skills[implied.node];
        const content::Prerequisite& link = skill.requiresAll[implied.want];
        const std::string& parent = content.skills[link.skill].id;
        const std::string& through = content.skills[implied.through].id;
        content::Diagnostic& problem = found.emplace_back(
            content.problem(content::Code::RedundantPrerequisite, content::Kind::Skill, implied.node, link.place,
                            fmt::format("{} requires {}, which it already needs through {}; remove the link", skill.id,
                                        parent, through)));
        problem.ids.insert(problem.ids.end(), {parent, through});
        problem.fix = {content::Fix::Action::Remove, {}, fmt::format("Remove the link from {}", parent)};
    }
    if (!ancestry.complete) {
        const int mod = static_cast<int>(content.mods.size()) - 1;
        found.push_back(content.problem(content::Code::NotAnalysed, content::Kind::Mod, mod, content.mods[mod].place,
                                        "the links are too tangled to find every redundant prerequisite"));
    }
    return found;
}

} // namespace espalier::check

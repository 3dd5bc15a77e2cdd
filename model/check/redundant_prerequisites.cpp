#include "model/check/redundant_prerequisites.h"

#include "model/content/blame.h"
#include "model/progress/ancestry.h"

#include <fmt/format.h>

#include <unordered_map>

namespace espalier::check {
namespace {

/// For the shortest chain of `requires` that leads from `start` up to what a link asks for.
content::Blame blameForChain(const content::Content& content, const progress::WantGraph& graph, int start,
                             const content::Prerequisite& link, std::int64_t& workLeft)
{
    std::unordered_map<int, int> childOf{{start, content::none}};
    std::vector<int> queue{start};
    int last = content::none;
    for (std::size_t next = 0; next < queue.size() && last == content::none && workLeft > 0; ++next) {
        workLeft -= std::ssize(graph[queue[next]]);
        for (const progress::Want& want : graph[queue[next]]) {
            if (want.node == link.skill && want.rank >= link.rank)
                last = queue[next];
            else if (childOf.try_emplace(want.node, queue[next]).second)
                queue.push_back(want.node);
        }
    }
    content::Blame blame;
    for (int index = last; index != content::none; index = childOf[index]) {
        const content::Skill& skill = content.skills[index];
        blame.addPatches(skill, {"requires"});
        if (skill.place.mod != content.skills[link.skill].place.mod)
            blame.addEntry(skill);
    }
    return blame;
}

} // namespace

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
    // Searches for blame end here, as each may walk the whole graph. A lone mod has none to lay.
    std::int64_t workLeft = content.mods.size() > 1 ? 1'000'000 : 0;
    for (const progress::ImpliedWant& implied : ancestry.implied) {
        const content::Skill& skill = content.skills[implied.node];
        const content::Prerequisite& link = skill.requiresAll[implied.want];
        const std::string& parent = content.skills[link.skill].id;
        const std::string& through = content.skills[implied.through].id;
        content::Blame blame = blameForChain(content, graph, implied.through, link, workLeft);
        blame.addPatches(skill, {"requires"});
        content::Diagnostic& problem = found.emplace_back(
            content.problem(content::Code::RedundantPrerequisite, content::Kind::Skill, implied.node, link.place,
                            fmt::format("{} requires {}, which it already needs through {}; remove the link{}",
                                        skill.id, parent, through, blame.words(content, skill.place.mod))));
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

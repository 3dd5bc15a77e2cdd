#include "model/picture/focus.h"

#include "model/picture/tree_layout.h"

#include <algorithm>

namespace espalier::picture {

std::shared_ptr<const Tree> focusTree(const content::Content& content, int discipline, std::vector<int> skills)
{
    std::erase_if(skills, [&](int skill) { return content.skills[skill].discipline != discipline; });
    std::ranges::sort(skills);
    skills.erase(std::ranges::unique(skills).begin(), skills.end());

    auto tree = std::make_shared<Tree>(layOutAfresh(DisciplineGraph(content, discipline, skills), Effort::Quick)->tree);
    const std::vector<int>& all = content.disciplines[discipline].skills;
    for (int& skill : skills)
        skill = static_cast<int>(std::ranges::lower_bound(all, skill) - all.begin());
    tree->positions = std::move(skills);
    return tree;
}

} // namespace espalier::picture

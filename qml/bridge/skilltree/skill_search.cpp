#include "qml/bridge/skilltree/skill_search.h"

#include "model/content/text.h"

#include <algorithm>

namespace espalier::qml {

std::vector<int> findSkills(const Player& player, const QString& text)
{
    const std::string wanted = content::folded(text.trimmed().toStdString());
    if (wanted.empty())
        return {};
    const content::Content& content = *player.content();
    const std::string& language = player.language();
    const auto has = [&](std::string_view words) { return content::folded(words).find(wanted) != std::string::npos; };
    const auto namesStat = [&](const content::Effect& effect) {
        return has(content.stats[effect.stat].nameIn(language));
    };
    const auto matches = [&](const content::Skill& skill) {
        const auto namesOption = [&](const content::Option& option) {
            return has(skill.optionNameIn(option, language)) || has(skill.optionDescriptionIn(option, language)) ||
                   std::ranges::any_of(option.effects, namesStat);
        };
        return has(skill.nameIn(language)) || has(content::localPart(skill.id)) || has(skill.descriptionIn(language)) ||
               std::ranges::any_of(skill.tags, [&](int tag) { return has(content.tags[tag].nameIn(language)); }) ||
               std::ranges::any_of(skill.effects, namesStat) || std::ranges::any_of(skill.options, namesOption);
    };
    std::vector<int> found;
    for (const content::Discipline& discipline : content.disciplines) {
        for (const int skill : discipline.skills) {
            if (matches(content.skills[skill]) && player.progress().isVisible(skill))
                found.push_back(skill);
        }
    }
    return found;
}

} // namespace espalier::qml

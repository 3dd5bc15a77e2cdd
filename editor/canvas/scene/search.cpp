#include "editor/canvas/scene/search.h"

#include "model/content/text.h"

#include <algorithm>

namespace espalier::editor {
namespace {

QString searchedTextOf(const content::Content& content, const content::Skill& skill)
{
    std::string text = skill.name + '\n' + skill.description + '\n';
    text += content::localPart(skill.id);
    for (const int tag : skill.tags)
        text.append("\n").append(content.tags[tag].name);
    for (const content::Option& option : skill.options)
        text.append("\n").append(option.name).append("\n").append(option.description);
    return QString::fromStdString(text);
}

} // namespace

std::vector<int> skillsMatching(const painting::TreeScene& treeScene, const QStringList& words)
{
    std::vector<int> matches;
    for (int skill = 0; skill < treeScene.count(); ++skill) {
        const QString text = searchedTextOf(treeScene.content(), treeScene.skill(skill));
        if (std::ranges::all_of(words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); }))
            matches.push_back(skill);
    }
    return matches;
}

} // namespace espalier::editor

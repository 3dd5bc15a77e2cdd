#include "model/progress/obstacle.h"

#include "model/content/links/link_graph.h"
#include "model/content/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace espalier::progress {
namespace {

constexpr std::size_t mostListed = 8;

template <typename Items, typename Wording>
std::string listSome(const Items& items, std::string_view separator, const Wording& word)
{
    std::vector<std::string> words;
    for (const auto& item : std::span(items).first(std::min(items.size(), mostListed)))
        words.push_back(word(item));
    if (items.size() > mostListed)
        words.push_back(fmt::format("and {} more", items.size() - mostListed));
    return fmt::to_string(fmt::join(words, separator));
}

/// Words the obstacles of one skill.
class ObstacleWords {
public:
    ObstacleWords(const content::Content& content, int skill, const Naming& naming)
        : m_content(content), m_skill(skill), m_naming(naming)
    {
    }

    std::string operator()(const Obstacle& obstacle) const { return ownerOf(obstacle) + wordsFor(obstacle); }

private:
    std::string nameOf(content::Kind kind, int index) const
    {
        return m_naming ? m_naming(kind, index) : m_content.entry(kind, index).id;
    }

    std::string skillAt(int skill, std::int64_t rank = 1) const
    {
        const std::string name = nameOf(content::Kind::Skill, skill);
        return rank > 1 ? fmt::format("{} at rank {}", name, rank) : name;
    }

    std::string waysIn(std::int64_t needed) const
    {
        using Links = std::span<const content::Link>;
        std::vector<Links> ways;
        m_content.links->clauseOf(m_skill, content::LinkKind::RequiresAny).forEachAlternative([&](Links all) {
            ways.push_back(all);
        });
        const auto wordsOfWay = [this](Links all) {
            const std::string words =
                listSome(all, " and ", [this](const content::Link& link) { return skillAt(link.from, link.rank); });
            return all.size() > 1 ? "(" + words + ")" : words;
        };
        return fmt::format("{} of {}", needed, listSome(ways, ", ", wordsOfWay));
    }

    std::string tagged(const Obstacle& obstacle, std::string_view noun) const
    {
        return fmt::format("{} {}{} tagged {}", obstacle.needed, noun, obstacle.needed == 1 ? "" : "s",
                           nameOf(content::Kind::Tag, obstacle.tag));
    }

    std::string ownerOf(const Obstacle& obstacle) const
    {
        if (obstacle.owner == Obstacle::Owner::Skill || obstacle.isPrice())
            return {};
        const content::Skill& skill = m_content.skills[m_skill];
        if (obstacle.owner == Obstacle::Owner::Discipline)
            return fmt::format("discipline {} ", nameOf(content::Kind::Discipline, skill.discipline));
        const content::Tier& tier = m_content.disciplines[skill.discipline].tiers[skill.tier];
        return fmt::format("tier {} ", m_naming && !tier.name.empty() ? tier.name : tier.id);
    }

    std::string wordsFor(const Obstacle& obstacle) const
    {
        using enum Obstacle::Type;
        switch (obstacle.type) {
        case TopRank:
            return obstacle.needed > 1 ? fmt::format("already at its top rank, {}", obstacle.needed) : "already owned";
        case Requires:
            return "requires " + skillAt(obstacle.skill, obstacle.needed);
        case RequiresAny:
            return "requires " + waysIn(obstacle.needed);
        case Excluded:
            return "excluded by " + skillAt(obstacle.skill);
        case MinSpent:
            return fmt::format("needs {} spent in the discipline, not {} (min_spent)", obstacle.needed, obstacle.have);
        case Needs:
            return fmt::format("needs {} {}, not {}", obstacle.name, obstacle.needed, obstacle.have);
        case Budget:
            return fmt::format("costs {}, but the discipline's budget leaves {}", obstacle.needed, obstacle.have);
        case Points:
            return fmt::format("costs {}, but the pool {} holds {}", obstacle.needed, obstacle.name, obstacle.have);
        case NotOwned:
            return "not owned";
        case NeededBy:
            return "needed by " + skillAt(obstacle.skill);
        case NoWayIn:
            return "needs a way in: " + waysIn(obstacle.needed);
        case OtherStart:
            return fmt::format("{} is the start already{}", skillAt(obstacle.skill),
                               obstacle.needed > 0 ? ", so this needs a way in: " + waysIn(obstacle.needed) : "");
        case TagCount:
            return fmt::format("requires {}, not {}", tagged(obstacle, "other skill"), obstacle.have);
        case TagMax:
            return fmt::format("at most {} may be owned", tagged(obstacle, "skill"));
        case Permanent:
            return "permanent, so it is never refunded";
        case UnknownOption:
            return "has no option " + content::inQuotes(obstacle.name);
        }
        return {};
    }

    const content::Content& m_content;
    int m_skill;
    const Naming& m_naming;
};

} // namespace

Naming namesIn(const content::Content& content, std::string language)
{
    return [&content, language = std::move(language)](content::Kind kind, int index) {
        const content::Entry& entry = content.entry(kind, index);
        const std::string& name = entry.nameIn(language);
        return name.empty() ? entry.id : name;
    };
}

std::string explain(const content::Content& content, int skill, const Obstacles& obstacles, const Naming& naming)
{
    return listSome(obstacles, "; ", ObstacleWords(content, skill, naming));
}

} // namespace espalier::progress

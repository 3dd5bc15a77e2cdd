#include "model/content/fields/link_formats.h"
#include "model/content/links/mentions.h"
#include "model/content/merge/completion.h"
#include "model/content/problems/blame.h"

#include <fmt/format.h>

#include <set>

namespace espalier::content {
namespace {

class RepeatFinder {
public:
    explicit RepeatFinder(Merging& merging)
        : m_merging(merging), m_content(merging.content), m_seen(merging.content.skills.size())
    {
    }

    void examineDiscipline(int index)
    {
        m_holder = {Kind::Discipline, index};
        dropRepeats(m_content.disciplines[index].requiresAll);
    }

    void examineSkill(int index)
    {
        Skill& skill = m_content.skills[index];
        m_holder = {Kind::Skill, index,
                    skill.discipline != none && m_content.disciplines[skill.discipline].linkRank == LinkRank::Max};
        for (Alternative& alternative : skill.requiresAny)
            dropRepeats(alternative);
        dropRepeats(skill.requiresAny, loneLink);
        dropRepeatedLists(skill.requiresAny);
        std::erase_if(skill.requiresAny, [&](Alternative& all) { return isNeighbourToo(loneLink(all)); });
        dropRepeats(skill.requiresAll);
        for (Alternative& alternative : skill.requiresAny) {
            const Prerequisite* link = loneLink(alternative);
            if (link && m_seen[link->skill].round == m_round &&
                rankOf(skill.requiresAll[m_seen[link->skill].position]) >= rankOf(*link))
                warn(*link, "stands in both requires and requires_any", false, Blame().addPatches(skill, {"requires"}));
        }
        dropRepeats(LinkKind::Excludes, "excludes itself");
        dropRepeats(LinkKind::Neighbour, "is its own neighbour");
    }

private:
    struct Holder {
        Kind kind = Kind::Skill;
        int index = none;
        bool needsTopRanks = false;
    };

    struct Seen {
        int round = 0;
        int position = 0;
    };

    static Prerequisite* loneLink(Alternative& all) { return all.size() == 1 ? all.data() : nullptr; }

    int rankOf(const Prerequisite& link) const
    {
        return link.rank.value_or(m_holder.needsTopRanks ? m_content.skills[link.skill].ranks : 1);
    }

    /// `linkOf` gives an item's one link, or null if it has none or several.
    template <typename Item, typename LinkOf>
    void dropRepeats(std::vector<Item>& items, const LinkOf& linkOf)
    {
        ++m_round;
        int kept = 0;
        for (Item& item : items) {
            const Prerequisite* link = linkOf(item);
            if (link && m_seen[link->skill].round == m_round) {
                Prerequisite& first = *linkOf(items[m_seen[link->skill].position]);
                // Two mods may well add the same link.
                if (first.place.mod == link->place.mod)
                    warn(*link, "is listed twice", rankOf(*link) <= rankOf(first));
                if (rankOf(*link) > rankOf(first))
                    first.rank = link->rank;
                continue;
            }
            if (link)
                m_seen[link->skill] = {m_round, kept};
            std::swap(items[kept++], item);
        }
        items.resize(kept);
    }

    void dropRepeats(std::vector<Prerequisite>& links)
    {
        std::map<int, Prerequisite*> counted;
        for (Prerequisite& link : links) {
            if (link.tag == none)
                continue;
            if (const auto [first, isNew] = counted.try_emplace(link.tag, &link); !isNew) {
                if (first->second->place.mod == link.place.mod)
                    warn(link, "is counted twice", false);
                first->second->count = std::max(first->second->count, std::exchange(link.count, 0));
            }
        }
        std::erase_if(links, [](const Prerequisite& link) { return link.count == 0; });
        dropRepeats(links, [](Prerequisite& link) { return link.tag == none ? &link : nullptr; });
    }

    void dropRepeatedLists(std::vector<Alternative>& alternatives)
    {
        std::map<std::set<std::pair<int, int>>, int> authors;
        std::erase_if(alternatives, [&](const Alternative& all) {
            if (all.size() == 1)
                return false;
            std::set<std::pair<int, int>> needed;
            for (const Prerequisite& link : all)
                needed.emplace(link.skill, rankOf(link));
            const auto [first, isNew] = authors.try_emplace(std::move(needed), all.front().place.mod);
            if (!isNew && first->second == all.front().place.mod)
                warn(all.front(), "starts a list that is given twice", false);
            return !isNew;
        });
    }

    /// It would otherwise count twice towards `any_count`.
    bool isNeighbourToo(const Prerequisite* link)
    {
        if (!link)
            return false;
        if (!m_neighbours) {
            m_neighbours.emplace();
            for (int skill = 0; skill < std::ssize(m_content.skills); ++skill) {
                for (const Partner& partner : m_content.skills[skill].neighbours)
                    m_neighbours->emplace_back(std::minmax(skill, partner.skill));
            }
            std::ranges::sort(*m_neighbours);
        }
        const bool isBoth =
            std::ranges::binary_search(*m_neighbours, std::pair<int, int>(std::minmax(m_holder.index, link->skill)));
        if (isBoth)
            warn(*link, "is a neighbour and stands in requires_any too", true);
        return isBoth;
    }

    void dropRepeats(LinkKind kind, std::string_view fault)
    {
        ++m_round;
        const int index = m_holder.index;
        std::erase_if(writtenPartners(m_content.skills[index], kind), [&](const Partner& partner) {
            if (partner.skill == index)
                m_merging.report(Code::BadValue, Kind::Skill, index, partner.place,
                                 fmt::format("{} {}; remove that", m_content.skills[index].id, fault),
                                 findField(Kind::Skill, fieldNameOf(kind)));
            return partner.skill == index || std::exchange(m_seen[partner.skill].round, m_round) == m_round;
        });
    }

    void warn(const Prerequisite& link, std::string_view fault, bool removable, const Blame& blame = {})
    {
        const std::string& named = link.tag == none ? m_content.skills[link.skill].id : m_content.tags[link.tag].id;
        if (Diagnostic* problem = m_merging.report(
                Code::DuplicatePrerequisite, m_holder.kind, m_holder.index, link.place,
                fmt::format("{}: {} {}; remove one{}", m_content.entry(m_holder.kind, m_holder.index).id, named, fault,
                            blame.words(m_content, link.place.mod)))) {
            problem->ids.push_back(named);
            if (removable)
                problem->fix = Fix{Fix::Action::Remove, {}, "Remove the repeat"};
        }
    }

    Merging& m_merging;
    Content& m_content;
    Holder m_holder;
    std::vector<Seen> m_seen;
    int m_round = 0;
    std::optional<std::vector<std::pair<int, int>>> m_neighbours; ///< the lesser first; sorted on first use
};

} // namespace

void dropRepeatedLinks(Merging& merging)
{
    RepeatFinder finder(merging);
    for (int index = 0; index < std::ssize(merging.content.disciplines); ++index)
        finder.examineDiscipline(index);
    for (int index = 0; index < std::ssize(merging.content.skills); ++index)
        finder.examineSkill(index);
}

} // namespace espalier::content

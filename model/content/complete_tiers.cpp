#include "model/content/completion.h"
#include "model/content/reader.h"
#include "model/content/repeats.h"
#include "model/content/skill_blame.h"
#include "model/content/text.h"

#include <fmt/core.h>

#include <utility>

namespace espalier::content {
namespace {

enum class Visit : std::uint8_t { New, Open, Done };

const Field* tierField()
{
    return findField(Kind::Skill, "tier");
}

/// Works through one discipline, parents first.
class TierFinder {
public:
    TierFinder(Merging& merging, int discipline, std::vector<Visit>& visits)
        : m_merging(merging), m_skills(merging.content.skills), m_discipline(merging.content.disciplines[discipline]),
          m_visits(visits)
    {
        for (int tier = 0; tier < std::ssize(m_discipline.tiers); ++tier) {
            if (!m_tiers.emplace(m_discipline.tiers[tier].id, tier).second)
                merging.report(
                    Code::DuplicateId, Kind::Discipline, discipline, merging.placeOfField(m_discipline, "tiers"),
                    fmt::format("{} has two tiers {}; change one", m_discipline.id, m_discipline.tiers[tier].id));
        }
    }

    void run()
    {
        for (std::vector<int> waiting(m_discipline.skills.rbegin(), m_discipline.skills.rend()); !waiting.empty();) {
            const int index = waiting.back();
            if (m_visits[index] == Visit::New && !m_tiers.empty()) {
                m_visits[index] = Visit::Open;
                forEachParent(m_skills[index], [&](const Prerequisite& link) {
                    m_hasCycle = m_hasCycle || m_visits[link.skill] == Visit::Open;
                    if (m_visits[link.skill] == Visit::New)
                        waiting.push_back(link.skill);
                });
                continue;
            }
            waiting.pop_back();
            if (std::exchange(m_visits[index], Visit::Done) != Visit::Done &&
                !(m_tiers.empty() && m_skills[index].tierId.empty()))
                findTier(index);
        }
        // A cycle puts some skill above its parent whatever the tiers, and has an error of its own.
        if (!m_hasCycle)
            reportMisplaced();
    }

private:
    template <typename Function>
    void forEachParent(const Skill& skill, const Function& function) const
    {
        for (const auto* links : {&skill.requiresAll, &skill.requiresAny}) {
            for (const Prerequisite& link : *links) {
                if (m_skills[link.skill].discipline == skill.discipline)
                    function(link);
            }
        }
    }

    void findTier(int index)
    {
        Skill& skill = m_skills[index];
        const auto named = m_tiers.find(skill.tierId);
        const bool isNamed = named != m_tiers.end();
        // As in other references, this word is an id only where something has it.
        if (!isNamed && skill.tierId == "null")
            skill.tierId.clear();
        const Skill* latest = nullptr;
        forEachParent(skill, [&](const Prerequisite& link) {
            if ((!isNamed || !link.badge) && (!latest || m_skills[link.skill].tier > latest->tier))
                latest = &m_skills[link.skill];
        });
        skill.tier = std::max(latest ? latest->tier : 0, isNamed ? named->second : 0);
        if (isNamed && named->second < skill.tier && !latest->broken)
            m_misplaced.emplace_back(index, latest);
        else if (!isNamed && !skill.tierId.empty() && !isMisread(Kind::Discipline, m_discipline, {"tiers"}))
            reportUnknown(index);
        if (isNamed ? named->second < skill.tier : !skill.tierId.empty())
            m_merging.markMisread(Kind::Skill, index, tierField());
    }

    void reportMisplaced()
    {
        if (m_misplaced.empty())
            return;
        const Content& content = m_merging.content;
        SkillBlame blames(content, SkillBlame::Scope::Discipline, {"tier", "discipline", "requires", "requires_any"},
                          {"tiers"});
        for (const auto& [index, parent] : m_misplaced) {
            const Skill& skill = m_skills[index];
            m_merging.report(
                Code::BadValue, Kind::Skill, index, m_merging.placeOfField(skill, "tier"),
                fmt::format("{} is in the tier {}, above its prerequisite {} in {} ({}); move one of them{}", skill.id,
                            skill.tierId, parent->id, m_discipline.tiers[skill.tier].id, content.cite(parent->place),
                            blames.above(index).words(content, skill.place.mod)),
                tierField());
        }
    }

    void reportUnknown(int index)
    {
        constexpr std::size_t mostCompared = 50;
        const Skill& skill = m_skills[index];
        Content& content = m_merging.content;
        const Place place = m_merging.placeOfField(skill, "tier");
        Blame blame;
        blame.addPatches(skill, {"discipline"});
        const auto [earlier, isNew] = m_unknown.try_emplace(skill.tierId, content.problems.size());
        if (!isNew) {
            return earlier->second.add(content.problems, fmt::format("{} in {}{}", skill.id, content.cite(place),
                                                                     blame.words(content, place.mod)));
        }

        std::vector<std::string_view> known;
        for (auto tier = m_tiers.begin(); tier != m_tiers.end() && known.size() < mostCompared; ++tier)
            known.push_back(tier->first);
        Diagnostic& problem = *m_merging.report(
            Code::UnknownId, Kind::Skill, index, place,
            fmt::format("{}: the discipline {} has no tier {}{}", skill.id, m_discipline.id, inQuotes(skill.tierId),
                        blame.addPatches(m_discipline, {"tiers"}).words(content, place.mod)),
            tierField());
        suggest(problem, nearestSpelling(skill.tierId, known));
    }

    Merging& m_merging;
    std::vector<Skill>& m_skills;
    const Discipline& m_discipline;
    std::vector<Visit>& m_visits;
    std::map<std::string_view, int> m_tiers;
    std::map<std::string_view, Repeats> m_unknown;
    std::vector<std::pair<int, const Skill*>> m_misplaced;
    bool m_hasCycle = false;
};

} // namespace

void completeTiers(Merging& merging)
{
    std::vector<Visit> visits(merging.content.skills.size());
    for (int discipline = 0; discipline < std::ssize(merging.content.disciplines); ++discipline)
        TierFinder(merging, discipline, visits).run();
}

} // namespace espalier::content

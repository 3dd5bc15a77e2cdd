#include "model/check/skills/unreachable_reasons.h"

#include "model/check/wording.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

namespace espalier::check {
namespace {

content::SkillBlame blameForLinksAnd(const content::Content& content, content::FieldNames skillFields,
                                     content::FieldNames disciplineFields)
{
    skillFields.insert(skillFields.end(),
                       {"requires", "requires_any", "any_count", "discipline", "neighbours", "start", "tags"});
    disciplineFields.insert(disciplineFields.end(), {"requires", "one_start", "link_rank"});
    return {content, content::SkillBlame::Scope::Everywhere, std::move(skillFields), std::move(disciplineFields)};
}

std::string countWaysIn(const content::Clause& clause)
{
    const int count = clause.alternativeCount();
    if (count == std::ssize(clause.links) && !isTwoWay(clause.links.back().kind))
        return "requires_any lists only " + countOf(count, "skill");
    return fmt::format("it has only {} in", countOf(count, "way"));
}

} // namespace

Reasons::Reasons(const Relaxation& relaxed)
    : m_relaxed(relaxed), m_rules(relaxed.rules), m_content(m_rules.content()),
      m_linkBlame(blameForLinksAnd(m_content, {}, {})),
      m_priceBlame(blameForLinksAnd(m_content, {"cost", "min_spent", "tier"}, {"budget", "tiers"})),
      m_everyBlame(blameForLinksAnd(m_content, {"cost", "min_spent", "tier", "ranks", "excludes"}, {"budget", "tiers"}))
{
    for (int node = 0; node < m_rules.links().nodeCount(); ++node) {
        if (!m_rules.links().neighboursOf(node).empty() || !m_rules.links().tagCountsOf(node).empty())
            m_choosesOnlyAmongAny = false;
    }
}

std::optional<Reason> Reasons::ownFault(int node) const
{
    const content::Entry& entry = entryOfNode(m_content, node);
    for (const content::Clause& clause : m_rules.links().clausesOf(node)) {
        content::FieldNames fields{fieldNameOf(clause.kind)};
        if (clause.isChoice())
            fields.insert(fields.begin(), "any_count");
        if (isTwoWay(clause.links.back().kind))
            fields.push_back(fieldNameOf(clause.links.back().kind));
        if (!clause.isSatisfiable())
            return Reason{
                fmt::format("its any_count is {}, but {}; lower it or list more", clause.needed, countWaysIn(clause)) +
                    content::Blame().addPatches(entry, fields).words(m_content, entry.place.mod),
                entry.place};
        if (std::optional<Reason> reason = missingRank(clause, entry, fields))
            return reason;
    }
    return std::nullopt;
}

std::optional<Reason> Reasons::missingRank(const content::Clause& clause, const content::Entry& holder,
                                           const content::FieldNames& fields) const
{
    const auto isTooHigh = [&](const content::Link& link) {
        return link.rank > m_content.skills[link.from].ranks && !m_relaxed.isExcused(link.from);
    };
    if (clause.holds(std::not_fn(isTooHigh)))
        return std::nullopt;
    const content::Link& link = *std::ranges::find_if(clause.links, isTooHigh);
    const content::Skill& parent = m_content.skills[link.from];
    content::Blame blame;
    for (const content::Link& each : clause.links) {
        if (!isTooHigh(each))
            continue;
        const auto [known, isNew] = m_rankBlames.try_emplace(each.from);
        if (isNew)
            known->second.addPatches(m_content.skills[each.from], {"ranks"})
                .add(blameThroughLike(m_content, each.from, "ranks"));
        blame.add(known->second);
    }
    blame.addPatches(holder, fields);
    return Reason{fmt::format("it needs {} at rank {}, but that has only {} ({}){}", parent.id, link.rank,
                              countOf(parent.ranks, "rank"), m_content.cite(parent.place),
                              blame.words(m_content, holder.place.mod)),
                  placeOf(m_content, link),
                  {link.from}};
}

Reason Reasons::explainSkill(const DeadEnd& why, int skill, const content::Place& place)
{
    return explain(why, skill, place, blameFor(why).above(skill));
}

Reason Reasons::explainGate(const DeadEnd& why, int discipline)
{
    return explain(why, content::none, m_content.disciplines[discipline].place, blameFor(why).aboveGate(discipline));
}

Reason Reasons::explainCutOff(int skill, int available, bool isAlone)
{
    const content::Skill& entry = m_content.skills[skill];
    Reason reason{isAlone ? "no start leads to it; make it a start"
                          : "no start leads to this web; make one of its skills a start, or link it to one",
                  entry.place,
                  {},
                  content::Fix{content::Fix::Action::SetFlag, "start", fmt::format("Make {} a start", entry.id)}};
    if (available > 0) {
        reason.words = fmt::format("{} needs {} in (any_count), but only {} can be owned before it", entry.id,
                                   countOf(entry.anyCount, "way"), available);
    }
    reason.words += content::Blame(m_linkBlame.above(skill))
                        .add(m_linkBlame.within(m_rules.groupOf(skill)))
                        .words(m_content, entry.place.mod);
    return reason;
}

Reason Reasons::explain(const DeadEnd& why, int subject, const content::Place& place, content::Blame blame)
{
    Reason reason{{}, place};
    if (why.oneOfSeveral)
        reason.words = m_choosesOnlyAmongAny ? "every choice among requires_any fails; with one, "
                                             : "every way to it fails; on one, ";
    if (why.skill != content::none && !m_rules.links().isGate(why.skill))
        reason.skills.push_back(why.skill);
    switch (why.type) {
    case DeadEnd::Type::Exclusion:
        reason.words += explainExclusion(why, subject);
        reason.skills.push_back(why.rival);
        break;
    case DeadEnd::Type::Budget:
        reason.words += explainBudget(why);
        break;
    case DeadEnd::Type::MinSpent:
        reason.words += explainMinSpent(why, subject);
        break;
    case DeadEnd::Type::Circle:
        reason.words += explainCircle(why, subject);
        break;
    case DeadEnd::Type::OneStart:
        reason.words += explainOneStart(why);
        reason.skills.clear();
        break;
    case DeadEnd::Type::TagCount:
        reason.words += explainTagCount(why, subject);
        blame.addPatches(m_content.tags[why.tag], {"max"});
        break;
    case DeadEnd::Type::TagMax:
        reason.words += explainTagMax(why, subject);
        blame.addPatches(m_content.tags[why.tag], {"max"});
        break;
    case DeadEnd::Type::Pool:
    case DeadEnd::Type::Prerequisite:
        reason.words += fmt::format("what {} requires cannot be had", nameOf(why.skill, content::none));
        break;
    }
    if (why.type == DeadEnd::Type::MinSpent || why.type == DeadEnd::Type::Circle)
        blame.add(m_everyBlame.within(m_rules.groupOf(why.skill)));
    reason.words += blame.words(m_content, place.mod);
    return reason;
}

std::string Reasons::explainExclusion(const DeadEnd& why, int subject) const
{
    const auto [first, second] = std::minmax(why.skill, why.rival);
    const std::string where =
        m_content.cite(placeOf(m_content, *m_rules.links().find(first, second, content::LinkKind::Excludes)));
    if (first == subject || second == subject) {
        return fmt::format("it needs {}, and the two exclude each other ({})",
                           m_content.skills[first == subject ? second : first].id, where);
    }
    return fmt::format("it needs both {} and {}, which exclude each other ({})", m_content.skills[first].id,
                       m_content.skills[second].id, where);
}

std::string Reasons::explainBudget(const DeadEnd& why) const
{
    const content::Discipline& discipline = m_rules.group(m_rules.groupOf(why.skill));
    const int minSpent = m_rules.minSpentOf(why.skill, why.rank);
    return fmt::format("it takes at least {} in {}{}, but the budget there is {} ({})", countOf(why.amount, "point"),
                       discipline.id, minSpent > 0 ? fmt::format(", with a min_spent of {}", minSpent) : "",
                       *discipline.budget, m_content.cite(discipline.place));
}

std::string Reasons::explainMinSpent(const DeadEnd& why, int subject) const
{
    const int waiting = why.skill;
    const int group = m_rules.groupOf(waiting);
    const content::Discipline& discipline = m_rules.group(group);
    const int minSpent = m_rules.minSpentOf(waiting, why.rank);
    if (minSpent == 0)
        return explainCircle(why, subject);
    const std::int64_t mostSpent = m_relaxed.reach.spentIn(group);
    const std::string limit = minSpent > mostSpent
                                  ? fmt::format("at most {} can be spent before it", mostSpent)
                                  : fmt::format("{} no way to spend that much before it",
                                                discipline.budget ? "costs, exclusions and the budget leave"
                                                                  : "exclusions and the other rules leave");
    return fmt::format("{}{} needs {} spent in {} (min_spent), but {}",
                       why.rank > 1 ? fmt::format("rank {} of ", why.rank) : "", nameOf(waiting, subject),
                       countOf(minSpent, "point"), discipline.id, limit);
}

std::string Reasons::explainCircle(const DeadEnd& why, int subject) const
{
    if (why.rival != content::none)
        return fmt::format("{} waits for a discipline that it is needed to open", m_content.skills[why.skill].id);
    return fmt::format("{} waits for skills that come only after it", nameOf(why.skill, subject));
}

std::string Reasons::explainOneStart(const DeadEnd& why) const
{
    const content::Discipline& discipline = m_rules.group(m_rules.groupOf(why.skill));
    const std::string starts =
        why.rival == content::none
            ? "more than one start"
            : fmt::format("both {} and {} as starts", m_content.skills[why.rival].id, m_content.skills[why.skill].id);
    return fmt::format("it needs {}, but {} has one_start ({})", starts, discipline.id,
                       m_content.cite(discipline.place));
}

std::string Reasons::explainTagCount(const DeadEnd& why, int subject) const
{
    const std::int64_t others = std::ssize(m_rules.skillsTagged(why.tag)) - m_rules.hasTag(why.skill, why.tag);
    const content::Tag& tag = m_content.tags[why.tag];
    const bool isTagged = m_rules.hasTag(why.skill, why.tag);
    std::string limit = "not that many can be owned before it";
    if (others < why.amount)
        limit = fmt::format("there {} only {}", others == 1 ? "is" : "are", others);
    else if (tag.max && *tag.max < why.amount + isTagged)
        limit = fmt::format("{}the tag's max is {} ({})", isTagged ? "it has that tag too, and " : "", *tag.max,
                            m_content.cite(tag.place));
    return fmt::format("{} needs {} tagged {}, but {}", nameOf(why.skill, subject), countOf(why.amount, "other skill"),
                       tag.id, limit);
}

std::string Reasons::explainTagMax(const DeadEnd& why, int subject) const
{
    const content::Tag& tag = m_content.tags[why.tag];
    const int max = tag.max.value_or(0);
    const std::string where = m_content.cite(tag.place);
    if (max == 0)
        return fmt::format("{} is tagged {}, whose max is 0 ({})", nameOf(why.skill, subject), tag.id, where);
    return fmt::format("it takes {} tagged {}, among them {}, but the tag's max is {} ({})", countOf(max + 1, "skill"),
                       tag.id, m_content.skills[why.skill].id, max, where);
}

std::string Reasons::nameOf(int node, int subject) const
{
    if (node == subject || node == content::none)
        return "it";
    return (m_rules.links().isGate(node) ? "discipline " : "") + entryOfNode(m_content, node).id;
}

content::SkillBlame& Reasons::blameFor(const DeadEnd& why)
{
    // Each of the other choices may have failed for a reason of its own.
    if (why.oneOfSeveral || why.type == DeadEnd::Type::MinSpent || why.type == DeadEnd::Type::Prerequisite ||
        why.type == DeadEnd::Type::Circle)
        return m_everyBlame;
    return why.type == DeadEnd::Type::Budget ? m_priceBlame : m_linkBlame;
}

} // namespace espalier::check

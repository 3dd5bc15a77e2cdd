#include "model/progress/search/route_search.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace espalier::progress {

using content::Link;

void RouteSearch::ask(int node, int stage)
{
    const content::LinkGraph& links = m_rules.links();
    for (const content::Clause& clause : links.clausesOf(node)) {
        if (!clause.isChoice()) {
            for (const Link& link : clause.links)
                m_wanted.push_back({link.from, link.rank, stage});
        } else if (clause.needed > 0) {
            m_questions.push_back({clause, node, stage});
        }
    }
    if (!links.isGate(node) && m_outset.ranks[node] == 0 && m_rules.isRivalStart(node))
        m_questions.push_back({m_rules.waysInOf(node), node, stage});
    for (const content::TagCount& asked : links.tagCountsOf(node))
        m_questions.push_back({clauseOf(asked), node, stage, asked.tag});
}

// Like neighbours, tagged skills may come before or after the one that asks for them.
content::Clause RouteSearch::clauseOf(const content::TagCount& asked)
{
    std::vector<Link>& links = m_tagLinks[asked.tag];
    for (const int skill : m_rules.skillsTagged(asked.tag).subspan(links.size()))
        links.push_back({.from = skill, .alternative = static_cast<int>(links.size()), .kind = LinkKind::Neighbour});
    return {links, asked.count, LinkKind::RequiresAny};
}

bool RouteSearch::planWanted()
{
    while (!m_wanted.empty()) {
        const Want want = m_wanted.back();
        m_wanted.pop_back();
        m_play.addWork(1);
        if (m_play.planned(want.skill) < want.rank && !planOne(want)) {
            m_wanted.clear();
            return false;
        }
    }
    return true;
}

bool RouteSearch::planOne(const Want& want)
{
    const auto [skill, rank, next] = want;
    if (rank > m_play.capOf(skill) || m_floors.positions[skill] == content::none)
        return note({DeadEnd::Type::Prerequisite, skill});
    const int group = m_rules.groupOf(skill);
    const Stage later = next == content::none ? Stage{} : m_stages[next];
    const std::int64_t laterHere =
        next != content::none && m_rules.groupOf(later.skill) == group ? later.onwardHere : 0;

    std::optional<DeadEnd> conflict = m_play.conflictOf(skill, rank);
    if (conflict && conflict->type != DeadEnd::Type::Budget)
        return note(*conflict);
    const std::int64_t leastHere = std::max(conflict ? conflict->amount : 0, leastHereWith(skill, rank) + laterHere);
    if (const std::optional<std::int64_t> budget = m_outset.budgets[group]; budget && leastHere > *budget)
        return note({.type = DeadEnd::Type::Budget, .skill = skill, .amount = leastHere, .rank = rank});

    const Outlay own = m_outset.outlayOf(skill, rank);
    const bool isNew = m_play.planned(skill) == m_outset.ranks[skill];
    m_play.plan(skill, rank);
    m_cursor.least = std::max({m_cursor.least, m_play.outlay(), m_floors.before[skill] + own + later.onward});
    if (!isNew)
        return canImprove(m_cursor.least);
    const int stage = static_cast<int>(m_stages.size());
    m_stages.push_back({skill, next, own + later.onward, own.points + laterHere});
    ask(skill, stage);
    if (m_isGateAsked[group] == 0) {
        m_play.change(m_isGateAsked[group], 1);
        ask(m_rules.gateOf(group), stage);
    }
    return canImprove(m_cursor.least);
}

/// The points spent in its discipline from the outset until that rank is owned.
std::int64_t RouteSearch::leastHereWith(int skill, int rank) const
{
    return std::max(m_floors.beforeHere[skill] + m_rules.priceBetween(skill, m_outset.ranks[skill], rank),
                    m_outset.gapBefore(skill, rank) + m_rules.priceBetween(skill, rank - 1, rank));
}

bool RouteSearch::openQuestion()
{
    const Question& question = m_questions[m_cursor.nextQuestion];
    const bool isOfStart = question.tag == content::none && m_rules.isRivalStart(question.node);
    if (isOfStart && m_play.canBeFirst(question.node)) {
        if (question.clause.isSatisfiable())
            remember(Choice::Type::FirstStart, question.node, m_cursor);
        m_play.makeFirst(question.node);
        ++m_cursor.nextQuestion;
        return true;
    }
    ++m_cursor.nextQuestion;
    listAnswers(question);
    if (std::ssize(m_answers) - static_cast<std::ptrdiff_t>(m_cursor.nextAnswer) < m_cursor.lacking)
        return note(deadEndOf(question));
    return fitsTagLimits(question) && canImprove(m_cursor.least);
}

// Without this, every subset of the answers would be tried before a tag's `max` is found to be too low for any.
bool RouteSearch::fitsTagLimits(const Question& question)
{
    if (m_cursor.lacking < 2 || !namesNoSkillTwice(question.clause))
        return true;
    const std::span<const Answer> answers = std::span(m_answers).subspan(m_cursor.nextAnswer);
    const std::ptrdiff_t spare = std::ssize(answers) - m_cursor.lacking;
    std::map<int, std::int64_t> bearers; // by tag
    for (const Answer& answer : answers) {
        const int skill = answer.links.front().from;
        if (m_play.planned(skill) > 0)
            continue;
        for (const int tag : m_rules.content().skills[skill].tags) {
            const std::optional<std::int64_t> room = m_play.roomIn(tag);
            if (room && ++bearers[tag] > *room + spare)
                return note(tag == question.tag ? deadEndOf(question)
                                                : DeadEnd{.type = DeadEnd::Type::TagMax, .skill = skill, .tag = tag});
        }
    }
    return true;
}

DeadEnd RouteSearch::deadEndOf(const Question& question) const
{
    if (question.tag != content::none)
        return {DeadEnd::Type::TagCount, question.node, content::none, question.clause.needed, question.tag};
    // A chain that passes a start goes on only because another one came first.
    for (int stage = question.stage; !m_deadEnd && stage != content::none; stage = m_stages[stage].next) {
        const int skill = m_stages[stage].skill;
        const int first = m_play.firstStartIn(m_rules.groupOf(skill));
        if (m_rules.isRivalStart(skill) && first != content::none && first != skill)
            return {DeadEnd::Type::OneStart, skill, first};
    }
    return {DeadEnd::Type::Prerequisite, question.node};
}

void RouteSearch::listAnswers(const Question& question)
{
    m_cursor.nextAnswer = m_answers.size();
    m_cursor.lacking = question.clause.needed;
    m_play.addWork(2 * question.clause.links.size());
    // A link that runs one way cannot depend on the skill that it leads to, but for gates and the links of a web.
    const auto isSettled = [this](const Link& link) {
        return isTwoWay(link.kind) ? m_outset.meets(link) : m_play.planned(link.from) >= link.rank;
    };
    question.clause.forEachAlternative([&](std::span<const Link> links) {
        if (question.tag != content::none && links.front().from == question.node)
            return;
        if (std::ranges::all_of(links, isSettled)) {
            --m_cursor.lacking;
            m_cursor.isExplicit &=
                std::ranges::all_of(links, [this](const Link& link) { return m_outset.meets(link); });
        } else if (const std::optional<Answer> answer = answerBy(question, links)) {
            m_answers.push_back(*answer);
        }
    });
    const std::span<Answer> answers = std::span(m_answers).subspan(m_cursor.nextAnswer);
    std::ranges::stable_sort(answers, {},
                             [](const Answer& answer) { return std::pair(answer.promise, answer.position); });
    if (m_cursor.lacking <= 0 || std::ssize(answers) < m_cursor.lacking || m_aim == Aim::AnyWay ||
        !namesNoSkillTwice(question.clause))
        return;

    std::vector<Outlay> prices;
    for (const Answer& answer : answers) {
        const Link& link = answer.links.front();
        prices.push_back(m_outset.outlayBetween(link.from, m_play.planned(link.from), link.rank));
    }
    std::ranges::sort(prices);
    m_cursor.least =
        std::max(m_cursor.least, std::accumulate(prices.begin(), prices.begin() + m_cursor.lacking, m_play.outlay()));
}

std::optional<RouteSearch::Answer> RouteSearch::answerBy(const Question& question, std::span<const Link> links)
{
    Answer answer{links};
    for (const Link& link : links) {
        if (m_outset.meets(link))
            continue;
        const int position = m_floors.positions[link.from];
        if (link.rank > m_play.capOf(link.from) || position == content::none || isLaterThan(link.from, question.stage))
            return std::nullopt;
        const Outlay price = m_outset.outlayBetween(link.from, m_play.planned(link.from), link.rank);
        if (!isTwoWay(link.kind)) {
            const bool onlyBudgetsCount = m_aim == Aim::AnyWay;
            const Outlay before =
                onlyBudgetsCount ? Outlay{m_floors.beforeHere[link.from]} : m_floors.before[link.from];
            answer.promise = answer.promise + before + price;
            continue;
        }
        // What is planned already and nearer to the start is likely to come free.
        const bool isOnTheWay = m_play.planned(link.from) > 0 &&
                                (m_rules.links().isGate(question.node) || position < m_floors.positions[question.node]);
        answer.promise = isOnTheWay ? Outlay{} : m_floors.before[link.from] + price;
        answer.position = position;
    }
    return answer;
}

bool RouteSearch::isLaterThan(int skill, int stage)
{
    if (m_play.planned(skill) == m_outset.ranks[skill])
        return false;
    for (; stage != content::none && m_stages[stage].skill != skill; stage = m_stages[stage].next)
        m_play.addWork(1);
    return stage != content::none;
}

bool RouteSearch::pickAnswer()
{
    const std::span<const Link> links = m_answers[m_cursor.nextAnswer++].links;
    if (std::ssize(m_answers) - static_cast<std::ptrdiff_t>(m_cursor.nextAnswer) >= m_cursor.lacking)
        remember(Choice::Type::Answer, content::none, m_cursor);
    --m_cursor.lacking;
    for (const Link& link : links)
        m_wanted.push_back({link.from, link.rank, m_questions[m_cursor.nextQuestion - 1].stage});
    return planWanted();
}

} // namespace espalier::progress

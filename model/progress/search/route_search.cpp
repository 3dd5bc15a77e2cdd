#include "model/progress/search/route_search.h"

#include <algorithm>
#include <set>

namespace espalier::progress {

RouteSearch::RouteSearch(const Outset& outset, const Floors& floors)
    : m_outset(outset), m_floors(floors), m_rules(outset.rules), m_play(outset), m_fillers(outset, floors, m_play),
      m_tagLinks(m_rules.content().tags.size()), m_isGateAsked(m_rules.groupCount())
{
}

Route RouteSearch::find(int node, Aim aim, std::int64_t workAllowed)
{
    const std::int64_t workAtStart = m_play.work();
    m_target = node;
    m_aim = aim;
    m_workLimit = workAtStart + workAllowed;
    m_isThrashing = false;
    m_route = {};
    m_deadEnd.reset();
    // Looking at the whole graph pays only once a search has taken longer than that does.
    const std::int64_t patience = workAtStart + 2 * m_play.workOfProspects();
    for (Step step = begin(); !m_route.isProved;) {
        if (step == Step::Done && canImprove(m_play.outlay())) {
            m_route.outlay = m_play.outlay();
            m_route.purchases.assign(m_play.purchases().begin(), m_play.purchases().end());
        }
        if ((step == Step::Done && aim == Aim::AnyWay) || (step != Step::Advanced && m_choices.empty())) {
            m_route.isProved = true;
        } else if (m_play.work() >= m_workLimit) {
            break;
        } else if (step == Step::Advanced) {
            step = advance();
        } else if (!m_isThrashing && !m_route.outlay && m_play.work() > patience) {
            m_isThrashing = true;
            step = begin();
        } else {
            step = backtrack() ? Step::Advanced : Step::Stuck;
        }
    }
    m_play.rewind(0);
    m_route.why = m_deadEnd.value_or(DeadEnd{.skill = m_rules.links().isGate(node) ? content::none : node});
    m_route.work = m_play.work() - workAtStart;
    return std::move(m_route);
}

void RouteSearch::ruleOutWhatIsCutOff()
{
    if (!m_isThrashing)
        return;
    const Reach reach = m_play.prospects();
    for (int skill = 0; skill < m_rules.skillCount(); ++skill) {
        if (!reach.isOpen(skill))
            m_play.ruleOut(skill);
    }
}

RouteSearch::Step RouteSearch::begin()
{
    m_play.rewind(0);
    m_cursor = {};
    m_stages.clear();
    m_questions.clear();
    m_answers.clear();
    m_choices.clear();
    if (m_rules.links().isGate(m_target))
        ask(m_target, content::none);
    else
        m_wanted.push_back({m_target, m_outset.ranks[m_target] + 1});
    return planWanted() && (!m_isThrashing || (capToProspects() && hasViableStarts())) ? Step::Advanced : Step::Stuck;
}

RouteSearch::Step RouteSearch::advance()
{
    if (m_cursor.lacking <= 0 && m_cursor.nextQuestion == m_questions.size())
        return buyNext();
    return (m_cursor.lacking > 0 ? pickAnswer() : openQuestion()) ? Step::Advanced : Step::Stuck;
}

void RouteSearch::remember(Choice::Type type, int skill, const Cursor& cursor)
{
    const std::int64_t timesInTheWay = type == Choice::Type::Filler ? m_fillers.timesInTheWay(skill) : 0;
    m_choices.push_back(
        {type, skill, timesInTheWay, cursor, m_play.mark(), m_stages.size(), m_questions.size(), m_answers.size()});
}

bool RouteSearch::backtrack()
{
    const Choice choice = m_choices.back();
    m_choices.pop_back();
    m_play.addWork(1);
    m_play.rewind(choice.mark);
    m_cursor = choice.cursor;
    m_stages.resize(choice.stages);
    m_questions.resize(choice.questions);
    m_answers.resize(choice.answers);
    if (!canImprove(m_cursor.least))
        return false;
    if (choice.type == Choice::Type::Answer)
        return !m_isThrashing || m_aim == Aim::Cheapest || capToProspects();
    if (m_play.canBeFirst(choice.skill)) {
        m_play.barFromBeingFirst(choice.skill);
        return true;
    }
    m_play.cap(choice.skill, m_play.owned(choice.skill));
    // Leaving out a filler that never stood in the way of another can only save its price.
    return m_route.outlay || m_fillers.timesInTheWay(choice.skill) != choice.timesInTheWay;
}

bool RouteSearch::note(DeadEnd deadEnd)
{
    // That a choice led nowhere says less than any rule that another one broke.
    const bool isVague = m_deadEnd && m_deadEnd->type == DeadEnd::Type::Prerequisite && m_deadEnd->oneOfSeveral;
    if (!m_deadEnd || (isVague && deadEnd.type != DeadEnd::Type::Prerequisite)) {
        deadEnd.oneOfSeveral = isVague || (!m_choices.empty() && m_choices.front().type != Choice::Type::Filler);
        m_deadEnd = deadEnd;
    }
    return false;
}

// Without this, all the ways through a web that lead down to one excluded skill would be tried.
bool RouteSearch::capToProspects()
{
    const Reach reach = m_play.prospects();
    if (!isPlanWithin(reach))
        return false;
    for (int skill = 0; skill < m_rules.skillCount(); ++skill) {
        if (reach.rankOf(skill) < m_play.capOf(skill))
            m_play.cap(skill, reach.rankOf(skill));
    }
    return true;
}

// And without this, all the ways to each of two skills that only different starts lead to.
bool RouteSearch::hasViableStarts()
{
    std::set<int> groups;
    for (const Stage& stage : m_stages)
        groups.insert(m_rules.groupOf(stage.skill));
    const auto isViable = [this](int start) {
        return m_play.work() >= m_workLimit || isPlanWithin(m_play.prospects(start));
    };
    for (const int group : groups) {
        const std::span<const int> starts = m_rules.rivalStartsIn(group);
        if (starts.size() > 1 && m_play.firstStartIn(group) == content::none &&
            std::ranges::none_of(starts, isViable)) {
            m_deadEnd = {DeadEnd::Type::OneStart, starts.front()};
            return false;
        }
    }
    return true;
}

bool RouteSearch::isPlanWithin(const Reach& reach) const
{
    return std::ranges::all_of(
        m_stages, [&](const Stage& stage) { return reach.rankOf(stage.skill) >= m_play.planned(stage.skill); });
}

// The plan's skills are bought as they open, since to wait never helps.
RouteSearch::Step RouteSearch::buyNext()
{
    if (m_bought == content::none && !makeShoppingList())
        return Step::Stuck;
    m_cursor.least = std::max(m_cursor.least, leastOutlay());
    if (!canImprove(m_cursor.least))
        return Step::Stuck;
    const auto isPending = [this](int skill) { return m_play.owned(skill) < m_play.planned(skill); };
    const std::span<const int> rest = std::span(m_shoppingList).subspan(m_bought);
    bool boughtAny = false;
    m_play.addWork(rest.size());
    for (const int skill : rest) {
        if (isPending(skill) && m_play.isOpen(skill)) {
            m_play.buyPlanned(skill);
            boughtAny = true;
        }
    }
    std::vector<int> waiting;
    std::ranges::copy_if(rest, std::back_inserter(waiting), isPending);
    if (waiting.empty())
        return Step::Done;
    m_play.change(m_bought, m_bought + (std::ranges::find(rest, waiting.front()) - rest.begin()));
    return boughtAny || buyFiller(waiting) ? Step::Advanced : Step::Stuck;
}

// If some skills each need N points spent before them, the discipline takes N plus the prices of all of them.
bool RouteSearch::makeShoppingList()
{
    m_shoppingList.resize(m_stages.size());
    std::ranges::transform(m_stages, m_shoppingList.begin(), &Stage::skill);
    m_play.addWork(4 * m_shoppingList.size());
    std::ranges::sort(m_shoppingList, std::greater{},
                      [this](int skill) { return std::pair(m_rules.groupOf(skill), m_floors.beforeHere[skill]); });
    m_leastByGroup.clear();
    std::int64_t later = 0;
    for (const int skill : m_shoppingList) {
        const int group = m_rules.groupOf(skill);
        if (m_leastByGroup.empty() || m_leastByGroup.back().first != group) {
            m_leastByGroup.emplace_back(group, 0);
            later = 0;
        }
        later += m_rules.priceBetween(skill, m_outset.ranks[skill], m_play.planned(skill));
        std::int64_t& least = m_leastByGroup.back().second;
        least = std::max({least, m_floors.beforeHere[skill] + later, leastHereWith(skill, m_play.planned(skill))});
        if (const std::optional<std::int64_t> budget = m_outset.budgets[group]; budget && least > *budget)
            return note({.type = DeadEnd::Type::Budget, .skill = skill, .amount = least});
    }
    std::ranges::sort(m_shoppingList, {}, [this](int skill) { return m_floors.positions[skill]; });
    m_play.change(m_bought, 0);
    return true;
}

Outlay RouteSearch::leastOutlay()
{
    Outlay least = m_play.outlay();
    m_play.addWork(m_leastByGroup.size());
    for (const auto& [group, points] : m_leastByGroup)
        least.points += std::max<std::int64_t>(0, points - m_play.reservedIn(group));
    return least;
}

bool RouteSearch::buyFiller(std::span<const int> waiting)
{
    const auto isHeldUp = [this](int skill) {
        const bool lacksStart =
            m_play.waitsForStart(skill) && m_play.firstStartIn(m_rules.groupOf(skill)) == content::none;
        return (lacksStart || m_play.gapOf(skill) > 0) && m_play.hasLinks(skill);
    };
    int skill = content::none;
    for (const int each : waiting) {
        if ((skill == content::none || m_play.gapOf(each) < m_play.gapOf(skill)) && isHeldUp(each))
            skill = each;
    }
    const bool isVoid = skill == content::none && m_cursor.isExplicit;
    skill = skill == content::none ? waiting.front() : skill;
    const std::optional<std::int64_t> gap = m_aim == Aim::Cheapest ? std::optional(m_play.gapOf(skill)) : std::nullopt;
    const int filler = isVoid ? content::none : m_fillers.next(m_rules.groupOf(skill), gap);
    if (filler == content::none) {
        noteHoldUp(skill, waiting);
        return false;
    }
    remember(Choice::Type::Filler, filler, m_cursor);
    m_play.plan(filler, m_play.owned(filler) + 1);
    m_play.buyPlanned(filler);
    return true;
}

void RouteSearch::noteHoldUp(int skill, std::span<const int> waiting)
{
    const auto isShutOut = [this](int each) { return !m_play.isGateOpen(m_rules.groupOf(each)); };
    if (m_play.gapOf(skill) > 0) {
        note({.type = DeadEnd::Type::MinSpent, .skill = skill, .rank = m_play.owned(skill) + 1});
    } else if (m_play.waitsForStart(skill)) {
        note({DeadEnd::Type::OneStart, skill, m_play.firstStartIn(m_rules.groupOf(skill))});
    } else {
        const auto shutOut = std::ranges::find_if(waiting, isShutOut);
        note({DeadEnd::Type::Circle, skill, shutOut == waiting.end() ? content::none : *shutOut});
    }
}

} // namespace espalier::progress

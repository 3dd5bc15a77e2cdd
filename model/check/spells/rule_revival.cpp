#include "model/check/spells/rule_revival.h"

#include <algorithm>

namespace espalier::check {
namespace {

spell::Work workToCompile(const spell::Definition& definition)
{
    constexpr spell::Work workPerList = 40;
    spell::Work work = workPerList * std::ssize(definition.elements);
    for (const spell::Rule& rule : definition.rules) {
        for (const std::vector<int>& part : rule.parts)
            work += workPerList + 4 * std::ssize(part);
    }
    return work;
}

} // namespace

std::optional<Attempt> RuleRevival::find(int rule, const spell::Sequence& likely)
{
    if (m_workLeft <= 0 || rule == 0)
        return std::nullopt;
    const spell::Definition& present = m_bar.table().definition();
    spell::Definition definition{.slots = present.slots,
                                 .whenFull = present.whenFull,
                                 .chain = present.chain,
                                 .elements = present.elements,
                                 .rules = present.rules};
    std::rotate(definition.rules.begin(), definition.rules.begin() + rule, definition.rules.begin() + rule + 1);
    m_workLeft -= workToCompile(definition);
    const auto table = std::make_shared<const spell::RuleTable>(std::move(definition));
    spell::InstantBar moved(table);
    moved.unlockAll();
    if (std::optional<Attempt> shown = compare(moved, likely))
        return shown;

    // Half of what is left, so that a rule that cannot be revived leaves something for the next.
    const spell::Exploration found = spell::explore(table, {.budget = m_workLeft / 2, .stop = m_stop});
    m_workLeft -= found.work;
    return found.rules.front() ? compare(moved, *found.rules.front()) : std::nullopt;
}

// The two bars agree until the rule at the top of `moved` first fires. The rule that fires here instead is the first
// one broken, so standing before that is enough.
std::optional<Attempt> RuleRevival::compare(spell::InstantBar& moved, const spell::Sequence& presses)
{
    Attempt result;
    moved.clear();
    m_bar.clear();
    for (const int element : presses) {
        result.presses.push_back(element);
        moved.press(element);
        m_bar.press(element);
        const std::span<const spell::Fix> fixes = moved.fixes();
        if (const auto firing = std::ranges::find(fixes, 0, &spell::Fix::rule); firing != fixes.end()) {
            const auto step = static_cast<std::size_t>(firing - fixes.begin());
            if (step >= m_bar.fixes().size() || m_bar.fixes()[step].rule < 0)
                break;
            result.obstacle = m_bar.fixes()[step];
            result.bar = m_bar.bar();
            return result;
        }
    }
    return std::nullopt;
}

} // namespace espalier::check

#include "model/check/builds/not_finite.h"

#include "model/content/formula/formula.h"
#include "model/stats/sheet.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace espalier::check {
namespace {

using content::Kind;

bool readsStats(const content::Effect& effect)
{
    const auto reads = [](const std::optional<content::ByRank>& amount) {
        return amount && amount->formula() && !amount->formula()->names().empty();
    };
    return reads(effect.add) || reads(effect.percent) || reads(effect.times);
}

std::int64_t stepsOf(const std::optional<content::ByRank>& amount)
{
    return amount && amount->formula() ? std::ssize(amount->formula()->steps()) : 0;
}

class FiniteChecker {
public:
    explicit FiniteChecker(const content::Content& content) : m_content(content) {}

    std::vector<content::Diagnostic> run() &&
    {
        const stats::Sheet sheet(m_content);
        const bool soundStats =
            std::ranges::all_of(m_content.stats, [](const content::Stat& stat) { return stat.misread.empty(); });
        for (int stat = 0; soundStats && stat < std::ssize(m_content.stats); ++stat) {
            if (!sheet.isFinite(stat))
                report(Kind::Stat, stat, "its formula gives no finite number for a new player");
        }
        for (int skill = 0; skill < std::ssize(m_content.skills); ++skill)
            examineSkill(skill);
        for (int element = 0; element < std::ssize(m_content.elements); ++element)
            examineEffects(Kind::Element, element, m_content.elements[element].effects, m_content.spellbar.slots);
        for (int spell = 0; spell < std::ssize(m_content.spells); ++spell)
            examineEffects(Kind::Spell, spell, m_content.spells[spell].effects, 1);
        return std::move(m_problems);
    }

private:
    void examineSkill(int index)
    {
        const content::Skill& skill = m_content.skills[index];
        examineEffects(Kind::Skill, index, skill.effects, skill.ranks);
        for (const content::Option& option : skill.options)
            examineEffects(Kind::Skill, index, option.effects, skill.ranks);
        if (skill.cost.byPool.empty())
            examineAmount(index, skill.cost.own, "cost");
        for (const content::Cost::Share& share : skill.cost.byPool)
            examineAmount(index, share.amount, "cost in ", share.pool);
        examineAmount(index, skill.minSpent, "min_spent");
        for (const content::Need& need : skill.needs)
            examineAmount(index, need.least, "need of ", need.counter);
    }

    void examineAmount(int skill, const content::ByRank& amount, std::string_view what, std::string_view name = {})
    {
        const content::Formula* formula = amount.formula();
        if (!formula)
            return;
        const int rank = firstBadRank(m_content.skills[skill].ranks, std::ssize(formula->steps()),
                                      [&](int each) { return std::isfinite(formula->evaluate(each)); });
        if (rank > 0)
            report(Kind::Skill, skill, fmt::format("its {}{} is no finite number at rank {}", what, name, rank));
    }

    /// What a cast's formula gives depends on the player, so those that read stats are left to the tests.
    void examineEffects(Kind kind, int index, std::span<const content::Effect> effects, int ranks)
    {
        for (const content::Effect& effect : effects) {
            if (readsStats(effect))
                continue;
            const int rank =
                firstBadRank(ranks, 1 + stepsOf(effect.add) + stepsOf(effect.percent) + stepsOf(effect.times),
                             [&](int each) { return stats::isFinite(effect, each); });
            if (rank > 0) {
                report(kind, index,
                       fmt::format("its effect on {} is no finite number at rank {}", m_content.stats[effect.stat].id,
                                   rank));
            }
        }
    }

    /// 0 if there is none. Once the work is used up, only the first rank is tried.
    template <typename IsFinite>
    int firstBadRank(int ranks, std::int64_t steps, const IsFinite& isFinite)
    {
        const int last = m_workLeft > 0 ? ranks : 1;
        m_workLeft -= last * steps;
        for (int rank = 1; rank <= last; ++rank) {
            if (!isFinite(rank))
                return rank;
        }
        return 0;
    }

    void report(Kind kind, int index, std::string_view what)
    {
        const content::Entry& entry = m_content.entry(kind, index);
        m_problems.push_back(m_content.problem(content::Code::NotFinite, kind, index, entry.place,
                                               fmt::format("{}: {}, so it counts as 0", entry.id, what)));
    }

    const content::Content& m_content;
    std::int64_t m_workLeft = 50'000'000;
    std::vector<content::Diagnostic> m_problems;
};

} // namespace

std::vector<content::Diagnostic> notFiniteNumbers(const content::Content& content)
{
    return FiniteChecker(content).run();
}

} // namespace espalier::check

#include "model/content/amounts.h"
#include "model/content/fields/fields.h"
#include "model/content/formula/formula.h"
#include "model/content/merge/completion.h"
#include "model/content/problems/skill_blame.h"
#include "model/content/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace espalier::content {
namespace {

class AmountChecker {
public:
    explicit AmountChecker(Merging& merging) : m_merging(merging), m_content(merging.content) {}

    void examine(int index)
    {
        const Skill& skill = m_content.skills[index];
        forEachAmount(skill, [&](std::string_view name, const ByRank& amount) {
            if (amount.isConstant() || isMisread(Kind::Skill, skill, {name, "ranks", "like"}))
                return;
            if (misfits(amount, skill.ranks) && skill.given.contains(*findField(Kind::Skill, name)))
                reportLength(index, name, amount);
            else if (amount.formula() && name != "effects" && name != "options")
                examineFormula(index, name, *amount.formula());
        });
    }

private:
    void reportLength(int index, std::string_view name, const ByRank& amount)
    {
        const Skill& skill = m_content.skills[index];
        report(index, name,
               fmt::format("{} lists {} numbers, but ranks is {} ({}); give one {}, or one for each rank{}",
                           name == "options" ? "an option's effect" : name, amount.listed().size(), skill.ranks,
                           m_content.cite(m_merging.placeOfField(skill, "ranks")), name == "cost" ? name : "number",
                           blameThroughLike(m_content, index, "ranks").words(m_content, skill.place.mod)));
    }

    /// A result that is no finite number counts as 0, and check::checkAll warns of it.
    void examineFormula(int index, std::string_view name, const Formula& formula)
    {
        const int least = name == "needs" ? -ByRank::mostWhole : 0;
        // A small file can ask for very many ranks of long formulas. Then only the first is tried.
        const int ranks = m_stepsLeft > 0 ? m_content.skills[index].ranks : 1;
        m_stepsLeft -= ranks * std::ssize(formula.steps());
        for (int rank = 1; rank <= ranks; ++rank) {
            const double amount = std::round(finiteOrZero(formula.evaluate(rank)));
            if (amount < least || amount > ByRank::mostWhole)
                return report(index, name,
                              fmt::format("the formula of {} gives {} at rank {}; it must stay from {} to {}", name,
                                          amount, rank, least, ByRank::mostWhole));
        }
    }

    void report(int index, std::string_view name, std::string_view message)
    {
        const Skill& skill = m_content.skills[index];
        const auto patch =
            std::ranges::find_if(skill.patches.rbegin(), skill.patches.rend(),
                                 [name](const PatchRecord& one) { return pathsOverlap(one.path, name); });
        m_merging.report(Code::BadValue, Kind::Skill, index,
                         patch == skill.patches.rend() ? m_merging.placeOfField(skill, name) : patch->place,
                         fmt::format("{}: {}", skill.id, message), findField(Kind::Skill, name));
    }

    Merging& m_merging;
    const Content& m_content;
    std::int64_t m_stepsLeft = 20'000'000;
};

} // namespace

void completeAmounts(Merging& merging)
{
    AmountChecker checker(merging);
    for (int index = 0; index < std::ssize(merging.content.skills); ++index)
        checker.examine(index);
}

} // namespace espalier::content

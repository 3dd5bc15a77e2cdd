#include "model/stats/stat_graph.h"

#include "model/content/formula/formula.h"
#include "model/content/text.h"

#include <algorithm>
#include <cmath>

namespace espalier::stats {

StatGraph::StatGraph(const content::Content& content) : m_content(&content)
{
    orderFormulas();
    gatherTerms();
}

void StatGraph::orderFormulas()
{
    enum class Visit : std::uint8_t { NotYet, Open, Done };

    for (const content::Stat& stat : m_content->stats)
        m_formulas.push_back(stat.formula.get());
    m_readers.resize(m_formulas.size());

    // Depth first, on a stack of its own, since a chain of formulas may be as long as a mod likes.
    std::vector<Visit> visits(m_formulas.size());
    std::vector<std::pair<int, std::size_t>> open;
    const auto enter = [&](int stat) {
        if (stat != content::none && visits[stat] == Visit::NotYet) {
            visits[stat] = Visit::Open;
            open.emplace_back(stat, 0);
        }
    };
    for (int root = 0; root < std::ssize(visits); ++root) {
        for (enter(root); !open.empty();) {
            const int stat = open.back().first;
            const std::size_t name = open.back().second++;
            if (!m_formulas[stat] || name == m_formulas[stat]->names().size()) {
                visits[stat] = Visit::Done;
                m_order.push_back(stat);
                open.pop_back();
                continue;
            }
            const int read = m_formulas[stat]->names()[name].stat;
            if (read != content::none && visits[read] == Visit::Open)
                m_formulas[stat] = nullptr;
            enter(read);
        }
    }

    for (const int stat : m_order) {
        if (!m_formulas[stat])
            continue;
        for (const content::Formula::Name& name : m_formulas[stat]->names()) {
            if (name.stat != content::none && (m_readers[name.stat].empty() || m_readers[name.stat].back() != stat))
                m_readers[name.stat].push_back(stat);
        }
    }
}

void StatGraph::gatherTerms()
{
    const auto gather = [&](int skill, int option, const std::vector<content::Effect>& effects) {
        for (const content::Effect& effect : effects) {
            if (effect.stat != content::none)
                m_terms.push_back({skill, option, &effect});
        }
    };
    for (int skill = 0; skill < std::ssize(m_content->skills); ++skill) {
        const content::Skill& entry = m_content->skills[skill];
        gather(skill, content::none, entry.effects);
        for (int option = 0; option < std::ssize(entry.options); ++option)
            gather(skill, option, entry.options[option].effects);
    }

    const auto statOf = [](const Term& term) { return term.effect->stat; };
    std::ranges::stable_sort(m_terms, {}, statOf);
    for (int stat = 0; stat <= std::ssize(m_content->stats); ++stat)
        m_firstTerms.push_back(static_cast<int>(std::ranges::lower_bound(m_terms, stat, {}, statOf) - m_terms.begin()));
    m_termsBySkill.resize(m_content->skills.size());
    for (int term = 0; term < std::ssize(m_terms); ++term)
        m_termsBySkill[m_terms[term].skill].push_back(term);
}

StatGraph::Outcome StatGraph::evaluate(int stat, double base, const Amounts& total,
                                       std::span<const double> values) const
{
    const content::Stat& entry = m_content->stats[stat];
    const double start = m_formulas[stat] ? m_formulas[stat]->evaluate(0, values) : base;
    const bool startIsFinite = std::isfinite(start);
    const double applied = total.appliedTo(startIsFinite ? start : 0);

    Outcome outcome{startIsFinite ? start : 0, content::finiteOrZero(applied), startIsFinite && std::isfinite(applied)};
    if (entry.max)
        outcome.value = std::min(outcome.value, *entry.max);
    if (entry.min)
        outcome.value = std::max(outcome.value, *entry.min);
    // Otherwise -0 would be printed with its sign.
    outcome.value += 0.0;
    return outcome;
}

bool followsCounter(const content::Stat& stat, std::string_view counter)
{
    const std::string_view mod = content::modPart(stat.id);
    const bool isInFull = counter.starts_with(mod) && counter.substr(mod.size()).starts_with(':');
    const std::string_view name = isInFull ? counter.substr(mod.size() + 1) : counter;
    // A game goes on supplying the former name of a stat that was renamed.
    const auto isName = [&](std::string_view id) { return content::equalIgnoringCase(id, name); };
    return !stat.formula && (isName(content::localPart(stat.id)) || std::ranges::any_of(stat.aliases, isName));
}

} // namespace espalier::stats

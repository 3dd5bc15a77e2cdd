#include "model/spell/explorer/explorer.h"

#include "model/spell/instant_bar.h"

#include <algorithm>
#include <utility>

namespace espalier::spell {
namespace {

class Explorer {
public:
    Explorer(const std::shared_ptr<const RuleTable>& table, const ExploreOptions& options)
        : m_table(*table), m_options(options), m_instant(table),
          m_reached{.bars = BarQueue(table->slots(), static_cast<int>(table->elements().size()))}
    {
        m_instant.unlockAll();
        for (const int element : options.lockedElements)
            m_instant.setElementLocked(element, true);
        m_found.elements.resize(m_table.elements().size());
        m_found.rules.resize(m_table.rules().size());
        m_found.spells.resize(m_table.spells().size());
        m_work = workPerEntry *
                 (100 + std::ssize(m_found.elements) + std::ssize(m_found.rules) + std::ssize(m_found.spells));
        for (int element = 0; element < std::ssize(m_table.elements()); ++element) {
            if (!m_table.elements()[element].key.empty() && !m_instant.isElementLocked(element)) {
                m_keys.push_back(element);
                m_found.elements[element] = Sequence{element};
            }
        }
    }

    Exploration findings() &&
    {
        m_uncastSpells = std::ssize(m_table.spells());
        search();
        m_found.complete = m_reached.complete;
        m_found.bars = m_reached.bars.size();
        m_found.work = work();
        return std::move(m_found);
    }

    ReachableBars bars() &&
    {
        search();
        m_reached.bars.close();
        return std::move(m_reached);
    }

private:
    using Step = ReachableBars::Step;

    static constexpr Work workPerEntry = 20;
    static constexpr Work workPerLookUp = 16;
    static constexpr Work workPerNewWord = 40;
    static constexpr int mostWords = 2'500'000; // with the set and the steps, under 200 MB

    Work work() const { return m_work + m_instant.work(); }

    void search()
    {
        m_reached.bars.propose({}, -1);
        m_reached.bars.commit();
        m_reached.steps.emplace_back();
        int next = 0;
        while (next < m_reached.bars.size() && expand(next))
            ++next;
        m_reached.complete = next == m_reached.bars.size();
    }

    bool expand(int index)
    {
        if (m_options.stop.isRequested() || m_reached.bars.size() * m_reached.bars.wordsPerBar() > mostWords)
            return false;
        const Bar bar = m_reached.bars.at(index);
        if (m_uncastSpells > 0)
            noteSpells(bar, m_reached.steps[index]);
        const Definition& settings = m_table.definition();
        const bool full = bar.size() == settings.slots;
        const bool onlyPressedReacts = full || settings.chain;
        // The bar after a press that fires no rule; its last element is filled in for each key.
        Bar plain = bar.at(full ? ~only(0) : bar.positions());
        plain.append(0);
        const std::uint64_t signature = RuleTable::signature(bar);
        for (const int element : m_keys) {
            if (++m_work + m_instant.work() > m_options.budget)
                return false;
            if (!onlyPressedReacts || mayReact(element, signature)) {
                m_instant.rewind(bar);
                m_instant.press(element);
                noteFixes({index, element});
                propose(m_instant.bar(), element);
            } else if (!full || settings.whenFull == WhenFull::DropOldest) {
                plain[plain.size() - 1] = element;
                propose(plain, element);
            }
        }
        for (const int element : m_reached.bars.commit()) {
            m_work += workPerNewWord * m_reached.bars.wordsPerBar();
            m_reached.steps.push_back({index, element});
        }
        return true;
    }

    void propose(const Bar& bar, int element)
    {
        m_work += workPerLookUp * m_reached.bars.wordsPerBar();
        m_reached.bars.propose(bar, element);
    }

    bool mayReact(int element, std::uint64_t barSignature)
    {
        return std::ranges::any_of(m_table.rulesWith(element), [&](int rule) {
            m_work += m_table.workPerFilter();
            return m_table.mayBreak(rule, barSignature | RuleTable::signature(element));
        });
    }

    void noteFixes(const Step& step)
    {
        for (const Fix& fix : m_instant.fixes()) {
            if (fix.rule < 0 || m_found.rules[fix.rule])
                continue;
            m_found.rules[fix.rule] = sequenceTo(step);
            if (fix.product >= 0 && !m_found.elements[fix.product])
                m_found.elements[fix.product] = m_found.rules[fix.rule];
        }
    }

    void noteSpells(const Bar& bar, const Step& step)
    {
        m_fits.clear();
        m_table.forEachFit(bar, m_work, [this](int spell) {
            for (const int mode : m_table.modesOf(spell))
                m_fits.emplace_back(mode, spell);
        });
        m_work += workPerLookUp + std::ssize(m_fits) * 4 * static_cast<Work>(std::bit_width(m_fits.size()));
        std::ranges::sort(m_fits);

        int lastMode = -1;
        int winner = -1;
        bool beaten = false;
        for (const auto& [mode, spell] : m_fits) {
            if (std::exchange(lastMode, mode) != mode) {
                winner = spell;
                beaten = false;
            }
            Exploration::SpellFinding& finding = m_found.spells[spell];
            if (!finding.fit) {
                finding.fit = sequenceTo(step);
                finding.winner = winner;
                finding.mode = mode;
            }
            if (spell == winner && !finding.cast) {
                finding.cast = sequenceTo(step);
                finding.mode = mode;
                --m_uncastSpells;
            }
            finding.canWin |= !beaten;
            beaten |= !m_table.spells()[spell].locked;
        }
    }

    Sequence sequenceTo(Step step)
    {
        Sequence sequence = m_reached.sequenceTo(step);
        m_work += workPerLookUp * std::ssize(sequence);
        return sequence;
    }

    const RuleTable& m_table;
    const ExploreOptions& m_options;
    InstantBar m_instant;
    ReachableBars m_reached;
    std::vector<int> m_keys;
    std::vector<std::pair<int, int>> m_fits; // modes, with the spells that answer them
    std::ptrdiff_t m_uncastSpells = 0;       // of those that are looked for
    Work m_work = 0;
    Exploration m_found;
};

} // namespace

void Exploration::include(const Exploration& other)
{
    complete = complete && other.complete;
    work += other.work;
    const auto either = [](const auto& ours, const auto& theirs) { return ours ? ours : theirs; };
    std::ranges::transform(elements, other.elements, elements.begin(), either);
    std::ranges::transform(rules, other.rules, rules.begin(), either);
    for (std::size_t index = 0; index < spells.size(); ++index) {
        const SpellFinding& theirs = other.spells[index];
        if (!spells[index].canWin && (theirs.canWin || !spells[index].fit))
            spells[index] = theirs;
    }
}

Exploration explore(const std::shared_ptr<const RuleTable>& table, const ExploreOptions& options)
{
    return Explorer(table, options).findings();
}

ReachableBars listBars(const std::shared_ptr<const RuleTable>& table, const ExploreOptions& options)
{
    return Explorer(table, options).bars();
}

} // namespace espalier::spell

#pragma once

#include "model/content/content.h"
#include "model/stats/amounts.h"

namespace espalier::stats {

/// How a content's stats depend on one another and on skills. The content must outlive it.
class StatGraph {
public:
    /// An effect of a skill, or of one of its options.
    struct Term {
        int skill = content::none;
        int option = content::none;
        const content::Effect* effect = nullptr;
    };

    struct Outcome {
        double base = 0; ///< as given, or the formula's result
        double value = 0;
        bool finite = true; ///< false if a result counted as 0 for being no finite number
    };

    explicit StatGraph(const content::Content& content);

    const content::Content& content() const { return *m_content; }

    /// Every stat, each after those that its formula reads.
    std::span<const int> order() const { return m_order; }
    /// The stats whose formulas read this one.
    std::span<const int> readersOf(int stat) const { return m_readers[stat]; }
    /// Null if the stat has none, or if it would close a circle. Its base then counts.
    const content::Formula* formulaOf(int stat) const { return m_formulas[stat]; }

    /// By stat, and then by skill. A stat's are those from `firstTermOf(stat)` up to `firstTermOf(stat + 1)`.
    std::span<const Term> terms() const { return m_terms; }
    int firstTermOf(int stat) const { return m_firstTerms[stat]; }
    /// Indices into `terms`.
    std::span<const int> termsOfSkill(int skill) const { return m_termsBySkill[skill]; }

    /// One stat from all its effects. A formula stands in place of `base`, and reads `values`.
    Outcome evaluate(int stat, double base, const Amounts& total, std::span<const double> values) const;

private:
    void orderFormulas();
    void gatherTerms();

    const content::Content* m_content;
    std::vector<int> m_order;
    std::vector<std::vector<int>> m_readers;
    std::vector<const content::Formula*> m_formulas;
    std::vector<Term> m_terms;
    std::vector<int> m_firstTerms;
    std::vector<std::vector<int>> m_termsBySkill;
};

/// Whether the game's counter of this name, in lower case, replaces the stat's base.
bool followsCounter(const content::Stat& stat, std::string_view counter);

} // namespace espalier::stats

#include "model/check/spells/spell_problems.h"

#include "model/check/spells/rule_revival.h"
#include "model/check/spells/rule_words.h"
#include "model/check/spells/spell_blame.h"
#include "model/check/spells/spell_evidence.h"
#include "model/check/spells/spell_tests.h"
#include "model/spell/from_content.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

namespace espalier::check {
namespace {

class TableProof {
    using Code = content::Code;
    using Kind = content::Kind;

public:
    TableProof(const content::Content& content, std::vector<content::Diagnostic>& problems)
        : m_content(content), m_table(spell::tableOf(content)), m_bar(m_table), m_problems(problems)
    {
        m_bar.unlockAll();
    }

    void run(const StopToken& stop)
    {
        reportKeyConflicts();
        reportModeKeyConflicts();
        if (!hasSoundRules(m_content))
            return;
        m_found = spell::explore(m_table, {.stop = stop});
        if (m_found.complete)
            exploreWithProductsLocked(stop);
        reportElements();
        if (!m_found.complete) {
            reportTooLarge();
            return;
        }
        RuleRevival revival(m_bar, stop);
        for (int rule = 0; rule < std::ssize(m_content.rules); ++rule) {
            if (!m_found.rules[rule] && !m_content.rules[rule].allows(Code::DeadRule))
                reportDeadRule(rule, revival);
        }
        for (int spell = 0; spell < std::ssize(m_content.spells); ++spell) {
            if (m_content.spells[spell].broken || m_found.spells[spell].canWin)
                continue;
            if (m_found.spells[spell].fit)
                reportShadowed(spell);
            else
                reportUncastable(spell);
        }
    }

private:
    struct Reason {
        std::string text;
        std::string otherId;
        spell::Sequence presses;
        content::Blame blame;
        std::optional<content::Fix> fix;
    };

    enum class Subject : std::uint8_t { Rule, Spell };

    const SpellBlame& blames()
    {
        if (!m_blames)
            m_blames.emplace(m_content);
        return *m_blames;
    }

    /// If no add-on changed the entries that a message names, it blames all changes to the rule table.
    static content::Blame widened(const content::Blame& blame, const content::Entry& subject,
                                  const content::Blame& wider)
    {
        return blame.hasWords(subject.place.mod) ? blame : wider;
    }

    void report(Code code, Kind kind, int index, const std::string& finding, const Reason& reason)
    {
        const content::Entry& entry = m_content.entry(kind, index);
        if (entry.allows(code))
            return;
        content::Diagnostic& problem = m_problems.emplace_back(m_content.problem(
            code, kind, index, entry.place,
            fmt::format("{} {} {}{}{}{}", nameOf(kind), entry.id, finding, reason.text.empty() ? "" : ": ", reason.text,
                        reason.blame.words(m_content, entry.place.mod))));
        problem.press = spell::idsOf(m_content, reason.presses);
        problem.fix = reason.fix;
        if (!reason.otherId.empty())
            problem.ids.push_back(reason.otherId);
    }

    std::string cite(const content::Entry& entry) const
    {
        return fmt::format("{} ({})", entry.id, m_content.cite(entry.place));
    }

    bool mayExplain() const { return m_bar.work() < spell::ExploreOptions::defaultBudget / 16; }

    /// A rule waits while its product is locked, and until then other rules fire and other bars are reached.
    void exploreWithProductsLocked(const StopToken& stop)
    {
        std::vector<int> products;
        for (const content::Rule& rule : m_content.rules) {
            if (rule.type == content::Rule::Type::Combine && m_content.elements[rule.into].locked)
                products.push_back(rule.into);
        }
        std::ranges::sort(products);
        products.erase(std::unique(products.begin(), products.end()), products.end());

        const auto isSettled = [this] {
            return std::ranges::all_of(m_found.rules, [](const auto& firing) { return firing.has_value(); }) &&
                   std::ranges::all_of(m_found.spells, &spell::Exploration::SpellFinding::canWin);
        };
        // With so many products, the work allowed runs out long before all their subsets are tried.
        const int bits = std::min(static_cast<int>(products.size()), 62);
        for (std::uint64_t subset = 1; subset >> bits == 0 && m_found.complete && !isSettled(); ++subset) {
            spell::ExploreOptions options{.stop = stop};
            options.budget -= m_found.work;
            for (int bit = 0; bit < bits; ++bit) {
                if ((subset >> bit) & 1)
                    options.lockedElements.push_back(products[bit]);
            }
            m_found.include(spell::explore(m_table, options));
        }
    }

    void reportKeyConflicts()
    {
        for (int index = 0; index < std::ssize(m_content.elements); ++index) {
            const content::Element& element = m_content.elements[index];
            const int first = m_table->elementForKey(element.key);
            if (first < 0 || first == index || m_content.elements[first].allows(Code::KeyConflict))
                continue;
            const content::Element& other = m_content.elements[first];
            report(Code::KeyConflict, Kind::Element, index, fmt::format("shares its key with {}", cite(other)),
                   {fmt::format("pressing {} gives {}; give one of them another key", element.key, other.id),
                    other.id,
                    {first},
                    content::Blame().addPatches(element, {"key"}).addPatches(other, {"key"})});
        }
    }

    void reportModeKeyConflicts()
    {
        const content::Spellbar& spellbar = m_content.spellbar;
        if (spellbar.allows(Code::KeyConflict))
            return;
        for (int mode = 0; mode < std::ssize(m_table->modes()); ++mode) {
            const std::string& key = m_table->keyOfMode(mode);
            const int element = m_table->elementForKey(key);
            const int firstMode = m_table->modeForKey(key);
            const bool conflicts = element >= 0 ? !m_content.elements[element].allows(Code::KeyConflict)
                                                : firstMode >= 0 && firstMode != mode;
            if (!conflicts)
                continue;
            const std::string other = element >= 0 ? cite(m_content.elements[element]) : modeText(firstMode);
            content::Diagnostic& problem = m_problems.emplace_back(m_content.problem(
                Code::KeyConflict, Kind::Spellbar, 0, spellbar.place,
                fmt::format("{} shares the key {} with {}, which gets it; give one of them another key", modeText(mode),
                            key, other)));
            if (element >= 0) {
                problem.ids.push_back(m_content.elements[element].id);
                problem.press = {m_content.elements[element].id};
            }
        }
    }

    std::string modeText(int mode) const
    {
        return fmt::format("the cast mode {}",
                           mode == 0 ? content::mainModeWord : std::string_view(m_table->modes()[mode]));
    }

    void reportElements()
    {
        std::vector<int> makers(m_content.elements.size(), content::none);
        for (int rule = static_cast<int>(m_content.rules.size()) - 1; rule >= 0; --rule) {
            if (m_content.rules[rule].type == content::Rule::Type::Combine)
                makers[m_content.rules[rule].into] = rule;
        }
        for (int element = 0; element < std::ssize(makers); ++element) {
            if (m_found.elements[element] || (makers[element] != content::none && !m_found.complete))
                continue;
            Reason reason{"it has no key and no rule makes it; give it a key, or combine others into it"};
            reason.blame = blames().ofElement(element);
            if (makers[element] != content::none) {
                const content::Rule& maker = m_content.rules[makers[element]];
                const Reason dead = whyDead(makers[element]);
                reason = {fmt::format("it has no key, and rule {}, which makes it, never fires", cite(maker)), maker.id,
                          dead.presses,
                          widened(reason.blame.add(dead.blame), m_content.elements[element], blames().ofBars())};
            }
            report(Code::UnobtainableElement, Kind::Element, element, "can never be on the bar", reason);
        }
    }

    void reportTooLarge()
    {
        if (m_content.spellbar.allows(Code::NotAnalysed))
            return;
        const bool hasSpellbar = m_content.spellbar.place.file != nullptr;
        const Kind kind = hasSpellbar ? Kind::Spellbar : Kind::Element;
        if (m_content.entry(kind, 0).allows(Code::NotAnalysed))
            return;
        m_problems.push_back(m_content.problem(
            Code::NotAnalysed, kind, 0, m_content.entry(kind, 0).place,
            fmt::format("the rule table is too large to explore (the search stopped after {} bars), so dead rules and "
                        "uncastable spells were not looked for; fewer slots or keys would make it smaller",
                        m_found.bars)));
    }

    Reason whyNotTogether(std::span<const int> elements, Subject kind, const content::Entry& subject,
                          content::Blame blame)
    {
        for (const int element : elements) {
            const std::string& id = m_content.elements[element].id;
            if (m_found.elements[element])
                continue;
            blame = widened(blame.add(blames().ofElement(element)), subject, blames().ofBars());
            return {fmt::format("{} can never be on the bar", id), id, {}, std::move(blame)};
        }
        if (!mayExplain())
            return {.blame = widened(blame, subject, blames().ofBars())};
        return explain(attempt(m_bar, m_found, elements), kind, subject, std::move(blame));
    }

    Reason explain(const Attempt& tried, Subject kind, const content::Entry& subject, content::Blame blame)
    {
        const bool isRule = kind == Subject::Rule;
        Reason reason{fmt::format("pressing {} leaves {}", keysText(m_content, tried.presses),
                                  isRule ? barInWords(m_content, tried.bar) : barText(m_content, tried.bar)),
                      {},
                      tried.presses};
        bool namesOtherMod = false;
        if (tried.obstacle && tried.obstacle->rule >= 0) {
            const content::Rule& rule = m_content.rules[tried.obstacle->rule];
            reason.text += fmt::format(", because rule {}, '{}', {}", cite(rule), ruleInWords(m_content, rule),
                                       isRule ? "takes its place" : "fires first");
            reason.otherId = rule.id;
            blame.add(blames().ofRule(tried.obstacle->rule));
            namesOtherMod = rule.place.mod != subject.place.mod;
        } else if (tried.obstacle) {
            reason.text += ", because the bar is full";
            blame.add(blames().ofSlots());
        }
        reason.blame = namesOtherMod ? blame : widened(blame, subject, blames().ofBars());
        return reason;
    }

    Reason whyTooLong(std::int64_t elements, content::Blame blame)
    {
        return {.text = fmt::format("it takes {} elements, and the bar has {} slots", elements, m_table->slots()),
                .blame = blame.add(blames().ofSlots())};
    }

    /// The element that takes the fewest presses.
    int easiestOf(std::span<const int> elements) const
    {
        return std::ranges::min(elements, {}, [this](int element) {
            return m_found.elements[element] ? m_found.elements[element]->size() : SIZE_MAX;
        });
    }

    Reason whyDead(int index)
    {
        const spell::Rule& rule = m_table->rules()[index];
        const bool isLimit = rule.kind == spell::RuleKind::Limit;
        const std::int64_t needed = isLimit ? std::int64_t{rule.max} + 1 : std::ssize(rule.parts);
        if (needed > m_table->slots() + 1)
            return whyTooLong(needed, blames().ofRule(index));

        std::vector<int> elements;
        for (const std::vector<int>& part : rule.parts) {
            if (part.empty())
                return {"one of its parts names no element"};
            elements.insert(elements.end(), isLimit ? needed : 1, easiestOf(part));
        }
        return whyNotTogether(elements, Subject::Rule, m_content.rules[index], blames().ofRule(index));
    }

    void reportDeadRule(int index, RuleRevival& revival)
    {
        const content::Rule& rule = m_content.rules[index];
        Reason reason = whyDead(index);
        // Without presses, it is too long or has a part that is never there, and no order can help.
        const std::optional<Attempt> shown =
            reason.presses.empty() ? std::nullopt : revival.find(index, reason.presses);
        if (shown) {
            const content::Rule& other = m_content.rules[shown->obstacle->rule];
            reason = explain(*shown, Subject::Rule, rule, blames().ofRule(index));
            reason.text += "; move it before that rule, or remove one";
            if (other.place.mod == rule.place.mod || m_content.mods[rule.place.mod].buildsOn(other.place.mod))
                reason.fix = {content::Fix::Action::MoveBefore, other.id, "Move the rule up"};
        } else if (!reason.otherId.empty()) {
            reason.text += "; change or remove one of them";
        }
        report(Code::DeadRule, Kind::Rule, index, fmt::format("({}) never fires", ruleInWords(m_content, rule)),
               reason);
    }

    Reason whyUncastable(int index)
    {
        const spell::Spell& wanted = m_table->spells()[index];
        if (std::ssize(wanted.recipe) > m_table->slots())
            return whyTooLong(std::ssize(wanted.recipe), blames().ofSpell(index));
        std::vector<int> elements;
        for (const std::vector<int>& item : wanted.recipe) {
            if (item.empty())
                return {"an item of its recipe names no element"};
            std::vector<int> allowed;
            std::ranges::set_difference(item, wanted.without, std::back_inserter(allowed));
            if (allowed.empty()) {
                const std::string& id = m_content.elements[item.front()].id;
                return {fmt::format("its recipe needs {}, which its 'without' forbids", id),
                        id,
                        {},
                        blames().ofSpell(index)};
            }
            elements.push_back(easiestOf(allowed));
        }
        return elements.empty()
                   ? Reason{"its recipe is empty"}
                   : whyNotTogether(elements, Subject::Spell, m_content.spells[index], blames().ofSpell(index));
    }

    void reportUncastable(int index)
    {
        report(Code::UncastableSpell, Kind::Spell, index, "fits no bar that can be reached", whyUncastable(index));
    }

    void reportShadowed(int index)
    {
        const spell::Exploration::SpellFinding& finding = m_found.spells[index];
        const content::Spell& winner = m_content.spells[finding.winner];
        const content::Spell& loser = m_content.spells[index];
        content::Blame blame = blames().ofSpell(index).add(blames().ofSpell(finding.winner));
        if (winner.place.mod == loser.place.mod)
            blame = widened(widened(blame, loser, blames().ofSpells()), loser, blames().ofBars());
        report(Code::ShadowedSpell, Kind::Spell, index, "always loses to an earlier spell",
               {fmt::format("pressing {} casts {}; put it before that one, or change its recipe or mode",
                            keysText(m_content, *finding.fit), cite(winner)),
                winner.id, *finding.fit, blame});
    }

    const content::Content& m_content;
    std::shared_ptr<const spell::RuleTable> m_table;
    spell::InstantBar m_bar;
    spell::Exploration m_found;
    std::optional<SpellBlame> m_blames; ///< made at the first problem
    std::vector<content::Diagnostic>& m_problems;
};

} // namespace

std::vector<content::Diagnostic> spellProblems(const content::Content& content, const StopToken& stop)
{
    std::vector<content::Diagnostic> problems = failedSpellTests(content, stop);
    if (!content.elements.empty())
        TableProof(content, problems).run(stop);
    return problems;
}

} // namespace espalier::check

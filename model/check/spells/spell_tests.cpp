#include "model/check/spells/spell_tests.h"

#include "model/check/spells/spell_evidence.h"
#include "model/check/spells/test_stats.h"
#include "model/content/fields/fields.h"
#include "model/content/merge/patches.h"
#include "model/content/text.h"
#include "model/spell/from_content.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace espalier::check {
namespace {

bool concernsSkills(std::optional<content::Kind> kind)
{
    using enum content::Kind;
    return kind == Skill || kind == Discipline || kind == Tag || kind == Build;
}

/// A mod's spell entries and stats, which are quick to merge again however many skills it has.
content::ModPointer withoutSkills(const content::SourceMod& mod)
{
    using content::Kind;
    const auto patchesSkills = [](const content::SourceEntry& patch) {
        return concernsSkills(content::patchedKind(patch.value));
    };
    content::SourceMod slim{.form = mod.form, .folder = mod.folder, .assets = mod.assets, .problems = mod.problems};
    for (const content::FilePointer& file : mod.files) {
        content::SourceFile kept{.name = file->name, .problems = file->problems, .whole = file->whole};
        for (const content::SourceSection& section : file->sections) {
            const std::optional<Kind> kind = content::kindOfSection(section.key);
            const bool isPatches = content::equalIgnoringCase(section.key, content::patchesSection);
            if (!isPatches && (!kind || concernsSkills(kind)))
                continue;
            kept.sections.push_back(section);
            if (isPatches)
                std::erase_if(kept.sections.back().entries, patchesSkills);
        }
        slim.files.push_back(std::make_shared<const content::SourceFile>(std::move(kept)));
    }
    return std::make_shared<const content::SourceMod>(std::move(slim));
}

int entryCountOf(const content::SourceMod& mod)
{
    std::size_t entries = 0;
    for (const content::FilePointer& file : mod.files) {
        for (const content::SourceSection& section : file->sections)
            entries += section.entries.size();
    }
    return static_cast<int>(entries);
}

class TestRunner {
public:
    TestRunner(const content::Content& content, const StopToken& stop)
        : m_content(content), m_stop(stop), m_slimMods(content.mods.size())
    {
    }

    std::vector<content::Diagnostic> run() &&
    {
        int done = content::none;
        for (int index = 0; index < std::ssize(m_content.tests) && !m_stop.isRequested(); ++index) {
            const content::Test& test = m_content.tests[index];
            if (test.place.mod == done)
                continue;
            done = test.place.mod;
            if (m_work > budget || !runTestsOf(done)) {
                giveUp(index);
                break;
            }
        }
        return std::move(m_problems);
    }

private:
    static constexpr spell::Work budget = spell::ExploreOptions::defaultBudget / 4;
    static constexpr spell::Work workPerMergedEntry = 1000;

    bool runTestsOf(int mod)
    {
        std::vector<int> seen = m_content.mods[mod].dependencies;
        seen.push_back(mod);
        if (seen.size() == m_content.mods.size())
            return runTestsIn(m_content, mod);

        // By the field and not by its items, of which an add-on may have deleted every one.
        const content::Field& take = *content::findField(content::Kind::Test, "take");
        const bool takesSkills = std::ranges::any_of(m_content.tests, [&](const content::Test& test) {
            return test.place.mod == mod && content::hasField(test, take);
        });
        std::vector<content::ModPointer> sources;
        for (const int index : seen) {
            if (!takesSkills && !m_slimMods[index])
                m_slimMods[index] = withoutSkills(*m_content.mods[index].files);
            sources.push_back(takesSkills ? m_content.mods[index].files : m_slimMods[index]);
            m_work += workPerMergedEntry * entryCountOf(*sources.back());
        }
        const content::Content own = content::merge(sources);
        return runTestsIn(own, own.find(content::Kind::Mod, m_content.mods[mod].id));
    }

    bool runTestsIn(const content::Content& content, int mod)
    {
        if (!hasSoundRules(content))
            return true;
        const bool soundSpells = std::ranges::none_of(content.spells, &content::Spell::broken);
        spell::InstantBar bar(spell::tableOf(content));
        bar.unlockAll();
        TestStats ofStats(content);
        for (int index = 0; index < std::ssize(content.tests); ++index) {
            const content::Test& test = content.tests[index];
            if (test.place.mod != mod || test.broken)
                continue;
            if (m_work + ofStats.work() > budget)
                return false;
            bar.clear();
            for (const int element : test.press) {
                if (m_work + bar.work() > budget)
                    return false;
                bar.press(element);
            }
            judge(content, index, bar, soundSpells, ofStats);
        }
        m_work += bar.work() + ofStats.work();
        return true;
    }

    void judge(const content::Content& content, int index, const spell::InstantBar& bar, bool soundSpells,
               TestStats& ofStats)
    {
        const content::Test& test = content.tests[index];
        const auto spellText = [&](int spell) { return spell < 0 ? "no spell" : content.spells[spell].id; };
        const int cast = bar.spell(bar.table().findMode(test.mode));
        std::vector<std::string> faults;
        if (test.bar && !std::ranges::equal(*test.bar, bar.bar())) {
            faults.push_back(fmt::format("leaves {} where the test expects {}", barText(content, bar.bar()),
                                         barText(content, *test.bar)));
        }
        const bool wrongSpell = test.spell && soundSpells && *test.spell != cast;
        if (wrongSpell)
            faults.push_back(
                fmt::format("casts {} where the test expects {}", spellText(cast), spellText(*test.spell)));
        const TestStats::Verdict verdict = ofStats.judge(test, bar.bar(), cast);
        faults.insert(faults.end(), verdict.faults.begin(), verdict.faults.end());
        for (const int stat : verdict.notFinite)
            reportNotFinite(content, index, content.stats[stat]);
        if (faults.empty())
            return;

        content::Diagnostic& problem = m_problems.emplace_back(
            content.problem(content::Code::TestFailed, content::Kind::Test, index, test.place,
                            fmt::format("pressing {} {}", keysText(content, test.press), fmt::join(faults, ", and "))));
        problem.press = spell::idsOf(content, test.press);
        if (wrongSpell && *test.spell >= 0)
            problem.ids.push_back(spellText(*test.spell));
        problem.ids.insert(problem.ids.end(), verdict.ids.begin(), verdict.ids.end());
    }

    void reportNotFinite(const content::Content& content, int index, const content::Stat& stat)
    {
        const content::Test& test = content.tests[index];
        if (test.allows(content::Code::NotFinite) || stat.allows(content::Code::NotFinite))
            return;
        content::Diagnostic& problem = m_problems.emplace_back(
            content.problem(content::Code::NotFinite, content::Kind::Test, index, test.place,
                            fmt::format("pressing {} gives a cast whose {} is no finite number, so it counts as 0",
                                        keysText(content, test.press), stat.id)));
        problem.press = spell::idsOf(content, test.press);
        problem.ids.push_back(stat.id);
    }

    void giveUp(int index)
    {
        const content::Test& test = m_content.tests[index];
        if (test.allows(content::Code::NotAnalysed))
            return;
        m_problems.push_back(m_content.problem(
            content::Code::NotAnalysed, content::Kind::Test, index, test.place,
            fmt::format("the tests take too long, so those of {} and of later mods were not all run; use fewer or "
                        "shorter tests",
                        m_content.mods[test.place.mod].id)));
    }

    const content::Content& m_content;
    const StopToken& m_stop;
    std::vector<content::ModPointer> m_slimMods;
    spell::Work m_work = 0;
    std::vector<content::Diagnostic> m_problems;
};

} // namespace

std::vector<content::Diagnostic> failedSpellTests(const content::Content& content, const StopToken& stop)
{
    return TestRunner(content, stop).run();
}

} // namespace espalier::check

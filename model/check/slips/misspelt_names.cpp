#include "model/check/slips/misspelt_names.h"

#include "model/content/fields/reader.h"
#include "model/content/format.h"
#include "model/content/merge/id_table.h"
#include "model/content/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace espalier::check {
namespace {

using content::Kind;
using content::Member;
using content::Value;

/// A name that is used more often than this is taken to be intended.
constexpr int mostUsesOfSlip = 3;
/// A rare name is compared with so many of the commonest, which keeps the work linear.
constexpr std::size_t mostNamesCompared = 200;

enum class Likeness : std::uint8_t {
    None,
    Near,    ///< a letter more, less or different, which can also make another word
    Typical, ///< swapped or doubled letters, another case or another separator
};

bool isSmallLetter(char letter)
{
    return letter >= 'a' && letter <= 'z';
}

bool isSeparator(char letter)
{
    return letter == '_' || letter == '-' || letter == ' ';
}

/// The length of the run of small letters at a position. Short runs tell a family apart: `offset_x`, `rank_ii`.
std::size_t lettersAround(std::string_view name, std::size_t position)
{
    const auto before =
        std::find_if_not(std::make_reverse_iterator(name.begin() + position), name.rend(), isSmallLetter);
    return std::find_if_not(name.begin() + position, name.end(), isSmallLetter) - before.base();
}

Likeness likenessOf(std::string_view longer, std::string_view shorter)
{
    constexpr std::size_t shortestWord = 4;
    if (longer.size() < shorter.size())
        std::swap(longer, shorter);
    if (longer.size() > shorter.size() + 1 || longer.size() < shortestWord)
        return Likeness::None;
    if (content::equalIgnoringCase(longer, shorter))
        return Likeness::Typical;
    const auto at = static_cast<std::size_t>(std::ranges::mismatch(longer, shorter).in1 - longer.begin());
    const bool sameSize = longer.size() == shorter.size();
    if (longer.substr(at + 1) != shorter.substr(sameSize ? at + 1 : at)) {
        const bool swapped = sameSize && longer[at] == shorter[at + 1] && longer[at + 1] == shorter[at] &&
                             longer.substr(at + 2) == shorter.substr(at + 2);
        return swapped && isSmallLetter(longer[at]) && isSmallLetter(shorter[at]) &&
                       lettersAround(longer, at) >= shortestWord
                   ? Likeness::Typical
                   : Likeness::None;
    }
    if (isSeparator(longer[at]) && (!sameSize || isSeparator(shorter[at])))
        return Likeness::Typical;
    const std::size_t letters = lettersAround(longer, at);
    if (!isSmallLetter(longer[at]) || (sameSize && !isSmallLetter(shorter[at])) || letters < shortestWord)
        return Likeness::None;
    // Words often differ in their first letter, and short ones in any: `might` and `light`, `heal` and `heat`.
    const bool startsWord = at == 0 || isSeparator(longer[at - 1]);
    if (sameSize && startsWord)
        return Likeness::None;
    if (!sameSize && !startsWord && longer[at] == longer[at - 1])
        return Likeness::Typical;
    return letters > shortestWord && (!startsWord || letters > shortestWord + 1) ? Likeness::Near : Likeness::None;
}

enum class ValueShape : std::uint8_t { Numbers, Text, List, Map };

/// A list of numbers counts as a number, since it gives one for each rank.
ValueShape shapeOfValue(const Value& value)
{
    if (std::ranges::all_of(value.items(), [](const Value& item) { return item.toReal().has_value(); }))
        return ValueShape::Numbers;
    if (value.isScalar())
        return ValueShape::Text;
    return value.isList() ? ValueShape::List : ValueShape::Map;
}

struct NameUse {
    const Passage* passage = nullptr;
    content::Mark mark;
    const Value* siblings = nullptr; ///< the map whose key it is
    bool isKey = false;
    const Value* value = nullptr; ///< that a key of data has
};

/// The names that are in use for one purpose.
struct Vocabulary {
    struct Name {
        int count = 0;
        std::size_t order = 0;
        int firstMod = 0;
        std::vector<NameUse> uses; ///< the first few
    };
    using Entry = std::pair<const std::string, Name>;

    std::string_view noun;
    bool isData = false;
    std::map<std::string, Name, std::less<>> names;

    Name& add(std::string_view spelling, const NameUse& use)
    {
        const Name fresh{0, names.size(), use.passage->written.mod};
        Name& name =
            names.try_emplace(isData ? std::string(spelling) : content::lowered(spelling), fresh).first->second;
        if (++name.count <= mostUsesOfSlip)
            name.uses.push_back(use);
        return name;
    }
};

class MisspellingFinder {
public:
    explicit MisspellingFinder(const content::Content& content) : m_content(content)
    {
        m_pools.names[content::Discipline().pool].count = mostUsesOfSlip * mostUsesOfSlip;
        for (const content::CastMode& mode : content.spellbar.modes)
            m_modes.names[mode.id].count = mostUsesOfSlip * mostUsesOfSlip;
    }

    void collect(const Passage& passage)
    {
        for (const Value* fields : passage.fieldMaps()) {
            for (const Member& member : fields->members())
                collectField(passage, member);
        }
    }

    std::vector<content::Diagnostic> find()
    {
        collectSupplies();
        for (const Vocabulary* vocabulary : {&m_counters, &m_pools, &m_modes})
            examine(*vocabulary);
        for (const auto& [parent, vocabulary] : m_dataKeys)
            examine(vocabulary);
        return std::move(m_found);
    }

private:
    using Parent = const Vocabulary::Name*;

    void collectField(const Passage& passage, const Member& member)
    {
        const auto [written, within] = content::splitPath(member.key);
        const std::string field = content::lowered(written);
        const std::string_view word = content::trimmed(member.value.text());
        if (member.value.isBlank())
            return;
        if (field == "data") {
            Parent parent = nullptr;
            for (std::string_view path = within; !path.empty(); path = content::splitPath(path).second)
                parent = &dataKeys(passage, parent).add(content::splitPath(path).first, {&passage, member.mark});
            collectData(passage, parent, member.value);
        } else if (field == "needs" && !within.empty()) {
            m_counters.add(within, {&passage, member.mark});
        } else if (field == "needs") {
            collectCounters(passage, member.value);
        } else if (field == "tiers") {
            for (const Value& tier : member.value.items())
                collectCounters(passage, tier["needs"]);
        } else if (field == "pool" && passage.kind == Kind::Discipline) {
            m_pools.add(word, {&passage, member.value.mark()});
        } else if (field == "mode" && passage.kind == Kind::Spell) {
            for (const Value& mode : member.value.items())
                m_modes.add(content::trimmed(mode.text()), {&passage, mode.mark()});
        } else if (formatReadIn(m_content.mods[passage.written.mod]) > 1) {
            collectFieldOfFormat2(passage, field, member);
        }
    }

    void collectFieldOfFormat2(const Passage& passage, std::string_view field, const Member& member)
    {
        const std::string_view within = content::splitPath(member.key).second;
        if (field == "cost" && !within.empty()) {
            m_pools.add(within, {&passage, member.mark, &member.value});
        } else if (field == "cost") {
            for (const Member& share : member.value.members())
                m_pools.add(share.key, {&passage, share.mark, &member.value, true});
        } else if (field == "options") {
            for (const Value& option : member.value.items())
                collectData(passage, nullptr, option["data"]);
        } else if (field == "have") {
            for (const Member& supply : member.value.members())
                m_supplies.emplace_back(content::lowered(supply.key),
                                        NameUse{&passage, supply.mark, &member.value, true});
        }
    }

    /// What a build has is a pool or a counter. If it is neither, it may be a slip for either.
    void collectSupplies()
    {
        for (const auto& [name, use] : m_supplies) {
            if (m_pools.names.contains(name) || m_counters.names.contains(name) ||
                !m_content.ids->owners(Kind::Stat, name).empty())
                continue;
            for (Vocabulary* vocabulary : {&m_pools, &m_counters})
                vocabulary->add(name, use);
        }
    }

    void collectCounters(const Passage& passage, const Value& needs)
    {
        for (const Member& need : needs.members()) {
            if (!need.value.isBlank())
                m_counters.add(need.key, {&passage, need.mark, &needs, true});
        }
    }

    void collectData(const Passage& passage, Parent parent, const Value& value)
    {
        for (const Value& item : value.items()) {
            for (const Member& member : item.members()) {
                if (!member.value.isBlank())
                    collectData(
                        passage,
                        &dataKeys(passage, parent).add(member.key, {&passage, member.mark, &item, true, &member.value}),
                        member.value);
            }
        }
    }

    Vocabulary& dataKeys(const Passage& passage, Parent parent)
    {
        return m_dataKeys.try_emplace({passage.kind, parent}, Vocabulary{"data key", true}).first->second;
    }

    void examine(const Vocabulary& vocabulary)
    {
        std::vector<const Vocabulary::Entry*> commonFirst;
        commonFirst.reserve(vocabulary.names.size());
        for (const Vocabulary::Entry& name : vocabulary.names)
            commonFirst.push_back(&name);
        std::ranges::sort(commonFirst, {},
                          [](const auto* name) { return std::pair(-name->second.count, name->second.order); });
        for (std::size_t rank = 0; rank < commonFirst.size(); ++rank) {
            const auto commoner = std::span(commonFirst).first(std::min(rank, mostNamesCompared));
            const Vocabulary::Entry& rare = *commonFirst[rank];
            const auto meant =
                std::ranges::find_if(commoner, [&](const auto* usual) { return isSlipFor(vocabulary, rare, *usual); });
            if (meant != commoner.end())
                report(vocabulary, rare, **meant);
        }
    }

    /// As `target: self` and `targets: 3` do.
    static bool holdOtherThings(const Vocabulary::Name& rare, const Vocabulary::Name& usual)
    {
        const auto isAlike = [](const NameUse& one, const NameUse& other) {
            return !one.value || !other.value || shapeOfValue(*one.value) == shapeOfValue(*other.value);
        };
        return !usual.uses.empty() && std::ranges::find_first_of(rare.uses, usual.uses, isAlike) == rare.uses.end();
    }

    static bool isSlipFor(const Vocabulary& vocabulary, const Vocabulary::Entry& rare, const Vocabulary::Entry& usual)
    {
        const int count = rare.second.count;
        // An add-on's names are no reason to doubt those of the game.
        if (count > mostUsesOfSlip || (count > 1 && usual.second.count < 2 * count) ||
            usual.second.firstMod > rare.second.firstMod)
            return false;
        // A game has few counters, pools and modes, but enough keys of data for two to be near by chance.
        const Likeness least = vocabulary.isData && usual.second.count == count ? Likeness::Typical : Likeness::Near;
        const Likeness likeness = likenessOf(rare.first, usual.first);
        if (likeness < least || (likeness == Likeness::Near && holdOtherThings(rare.second, usual.second)))
            return false;
        const auto standsBeside = [&](const NameUse& use) {
            const std::span<const Member> siblings = use.siblings ? use.siblings->members() : std::span<const Member>();
            const auto first = siblings.first(std::min(siblings.size(), mostNamesCompared));
            return std::ranges::find(first, usual.first, &Member::key) != first.end();
        };
        return std::ranges::none_of(rare.second.uses, standsBeside);
    }

    void report(const Vocabulary& vocabulary, const Vocabulary::Entry& rare, const Vocabulary::Entry& usual)
    {
        using Action = content::Fix::Action;
        for (const NameUse& use : rare.second.uses) {
            if (use.passage->allows(content::Code::MisspeltName))
                continue;
            content::Diagnostic& problem = m_found.emplace_back(
                use.passage->problem(m_content, content::Code::MisspeltName, use.mark,
                                     fmt::format("the {} {} is nearly {}, but a game tells them apart", vocabulary.noun,
                                                 content::inQuotes(rare.first), content::inQuotes(usual.first))));
            if (usual.second.count == rare.second.count) {
                problem.message += "; spell both alike if they are one";
                continue;
            }
            suggest(problem, usual.first, use.isKey ? Action::RenameKey : Action::Replace);
            // Neither action can change one step of a path, or letter case alone.
            const bool isValue = (&vocabulary == &m_pools || &vocabulary == &m_modes) && !use.siblings;
            if (!isValue && (!use.isKey || rare.first.find('.') != std::string::npos ||
                             content::equalIgnoringCase(rare.first, usual.first)))
                problem.fix.reset();
        }
    }

    const content::Content& m_content;
    Vocabulary m_counters{"counter"};
    Vocabulary m_pools{"pool"};
    Vocabulary m_modes{"cast mode"};
    std::vector<std::pair<std::string, NameUse>> m_supplies;
    std::map<std::pair<Kind, Parent>, Vocabulary> m_dataKeys;
    std::vector<content::Diagnostic> m_found;
};

} // namespace

std::vector<content::Diagnostic> misspeltNames(const content::Content& content, const Passages& passages)
{
    MisspellingFinder finder(content);
    for (const Passage& passage : passages.all())
        finder.collect(passage);
    return finder.find();
}

} // namespace espalier::check

#include "model/check/slips/bad_placeholders.h"

#include "model/check/wording.h"
#include "model/content/fields/fields.h"
#include "model/content/fields/reader.h"
#include "model/content/merge/id_table.h"
#include "model/content/merge/translations.h"
#include "model/content/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include <tuple>

namespace espalier::check {
namespace {

using content::inQuotes;
using content::Kind;
using content::Member;
using content::Value;

constexpr content::Code badPlaceholder = content::Code::BadPlaceholder;

struct PlaceholderFault {
    std::string_view name; ///< within the description
    std::string complaint;
    std::string meant;
    bool isShort = false;
    bool isUnknown = false;
};

bool isNameLetter(char letter)
{
    return static_cast<unsigned char>(letter) >= 0x80 || content::isId({&letter, 1});
}

/// As opposed to a game's own markup, such as `{0}` or `{/b}`, and to words in braces.
bool looksLikeDataKey(std::string_view name)
{
    return std::ranges::all_of(name, isNameLetter) && name.find_first_not_of("0123456789.-") != std::string_view::npos;
}

std::string nearestDataPath(const Value& data, std::string_view path)
{
    const std::size_t last = path.rfind('.') + 1;
    std::map<std::string, std::string_view, std::less<>> spellings;
    std::vector<std::string_view> keys;
    for (const Member& member : (last == 0 ? data : data.at(path.substr(0, last - 1))).members())
        keys.emplace_back(spellings.emplace(content::lowered(member.key), member.key).first->first);
    const std::string_view nearest = content::nearestSpelling(path.substr(last), keys);
    return nearest.empty() ? std::string() : std::string(path.substr(0, last)).append(spellings.find(nearest)->second);
}

/// `{b}` in a text that also has `{/b}`, or `{{word}}`.
bool isMarkup(std::string_view text, std::string_view name)
{
    return text.find(fmt::format("{{/{}}}", name)) != std::string_view::npos ||
           text.find(fmt::format("{{{{{}}}}}", name)) != std::string_view::npos;
}

/// `5, 10, 15` without brackets, which is one text.
bool listsNumberForEachRank(std::string_view text, int ranks)
{
    int count = 0;
    for (std::size_t start = 0; start < text.size(); ++count) {
        const std::size_t end = std::min(text.find(", ", start), text.size());
        if (!Value::ofText(std::string(text.substr(start, end - start))).toReal())
            return false;
        start = end + 2;
    }
    return ranks > 1 && count == ranks;
}

/// `[1,5, 2,5]`: some commas have a space after them, and others stand within what was meant as one number.
bool hasCommasWithinNumbers(std::span<const Value> items)
{
    const auto touch = [](const Value& one, const Value& next) {
        return next.mark().line == one.mark().line &&
               next.mark().column == one.mark().column + std::ssize(one.text()) + 1;
    };
    return std::ranges::all_of(items, [](const Value& item) { return item.toReal().has_value(); }) &&
           std::ranges::adjacent_find(items, touch) != items.end() &&
           std::ranges::adjacent_find(items, std::not_fn(touch)) != items.end();
}

std::optional<PlaceholderFault> faultOfValue(const Value& value, int ranks, std::string_view name)
{
    const auto but = [name](std::string_view what) {
        return PlaceholderFault{name, fmt::format("has {}, but data {}", inQuotes(fmt::format("{{{}}}", name)), what)};
    };
    const auto isShown = [](const Value& item) { return item.isScalar() && item.type() != Value::Type::Null; };
    const std::span<const Value> items = value.items();
    if (items.empty() || !std::ranges::all_of(items.first(std::min<std::size_t>(items.size(), ranks)), isShown))
        return but("gives no number or text for it");
    if (!value.isList() && listsNumberForEachRank(value.text(), ranks))
        return but("gives one text for all ranks; put brackets around a list");
    const bool isShort = value.isList() && std::ssize(items) < ranks;
    if (!isShort && (std::ssize(items) <= ranks || !hasCommasWithinNumbers(items)))
        return std::nullopt;
    PlaceholderFault fault =
        but(fmt::format("lists {} for {}; {}", countOf(std::ssize(items), "value"), countOf(ranks, "rank"),
                        isShort ? "give one for each rank" : "write a number without commas"));
    fault.isShort = isShort;
    return fault;
}

/// A description, with what fills it in.
struct Described {
    Kind kind = Kind::Skill;
    int index = content::none;
    const content::Option* option = nullptr;
};

std::span<const content::Effect> effectsOfEntry(const content::Content& content, Kind kind, int index)
{
    if (kind == Kind::Skill)
        return content.skills[index].effects;
    if (kind == Kind::Element)
        return content.elements[index].effects;
    return kind == Kind::Spell ? content.spells[index].effects : std::span<const content::Effect>();
}

bool hasEffectOn(const content::Content& content, std::span<const content::Effect> effects, std::string_view id,
                 std::string_view amount)
{
    return std::ranges::any_of(content.ids->owners(Kind::Stat, content::localPart(id)), [&](const auto& owner) {
        const auto effect = std::ranges::find(effects, owner.index, &content::Effect::stat);
        return effect != effects.end() &&
               (content::modPart(id).empty() || content::modPart(id) == content.mods[owner.mod].id) &&
               (amount.empty() || (amount == "add" && effect->add) || (amount == "percent" && effect->percent) ||
                (amount == "times" && effect->times));
    });
}

/// As `crit`, `base:crit` or `crit.percent` may.
bool namesEffect(const content::Content& content, std::span<const content::Effect> effects, std::string_view name)
{
    const std::string lower = effects.empty() ? std::string() : content::lowered(name);
    const std::string_view id = lower;
    const std::size_t dot = id.rfind('.');
    return !id.empty() &&
           (hasEffectOn(content, effects, id, {}) ||
            (dot != std::string_view::npos && hasEffectOn(content, effects, id.substr(0, dot), id.substr(dot + 1))));
}

class PlaceholderChecker {
public:
    PlaceholderChecker(const content::Content& content, const Passages& passages)
        : m_content(content), m_passages(passages)
    {
    }

    void examine(Kind kind, int index)
    {
        const content::Entry& entry = m_content.entry(kind, index);
        if (!findField(kind, "description") || isMisread(kind, entry, {"data"}) ||
            (findField(kind, "effects") && isMisread(kind, entry, {"effects"})) ||
            (kind == Kind::Skill && isMisread(kind, entry, {"like", "ranks", "options"})))
            return;
        examineText({kind, index}, {}, entry.description);
        const auto options = kind == Kind::Skill ? m_content.skills[index].options : std::span<const content::Option>();
        for (const content::Option& option : options)
            examineText({kind, index, &option}, {}, option.description);
        for (const content::Translation& translation : entry.translations) {
            const content::TextPath path = content::TextPath::of(translation.field);
            if (path.text == "description")
                examineText({kind, index,
                             path.list.empty() ? nullptr : &options[m_content.skills[index].findOption(path.part)]},
                            translation.language, translation.text);
        }
    }

    std::vector<content::Diagnostic> takeFound() { return std::move(m_found); }

private:
    /// Where a description is written, and for which entry.
    struct Wording {
        const Passage* passage = nullptr;
        const Value* text = nullptr;
        int owner = content::none;
    };

    void examineText(const Described& described, const std::string& language, std::string_view text)
    {
        const auto [kind, index, option] = described;
        constexpr std::size_t mostNamesInText = 64;
        const content::Entry& entry = m_content.entry(kind, index);
        const int ranks = kind == Kind::Skill ? m_content.skills[index].ranks : 1;
        std::set<std::string_view> seen;
        for (std::size_t open = text.find('{'); open != std::string_view::npos && seen.size() < mostNamesInText;
             open = text.find('{', open + 1)) {
            const std::size_t end = std::min(text.find_first_of("{}", open + 1), text.size());
            const std::string_view name = content::trimmed(text.substr(open + 1, end - open - 1));
            const bool isClosed = text.substr(end).starts_with('}');
            if (name.empty() || !seen.insert(text.substr(open, end + 1 - open)).second || !afford(entry, kind, index))
                continue;
            const auto effects = effectsOfEntry(m_content, kind, index);
            m_workLeft -=
                std::ssize(effects) + (option ? std::ssize(option->effects) + std::ssize(option->data.members()) : 0);
            if (isClosed && option && option->data.at(name).isNothing() &&
                namesEffect(m_content, option->effects, name))
                continue;
            const Value& data = option && !option->data.at(name).isNothing() ? option->data : entry.data;
            if (isClosed && data.at(name).isNothing() && namesEffect(m_content, effects, name))
                continue;
            if (auto fault = faultOf(data, ranks, text, name, isClosed))
                report(described, language, text, withEffectsInMind(described, std::move(*fault)));
        }
    }

    PlaceholderFault withEffectsInMind(const Described& described, PlaceholderFault fault) const
    {
        std::vector<std::string_view> stats;
        const auto addStats = [&](std::span<const content::Effect> effects) {
            for (const content::Effect& effect : effects)
                stats.push_back(content::localPart(m_content.stats[effect.stat].id));
        };
        addStats(effectsOfEntry(m_content, described.kind, described.index));
        if (described.option)
            addStats(described.option->effects);
        if (fault.isUnknown && !stats.empty()) {
            fault.complaint += ", and there is no effect on such a stat";
            if (fault.meant.empty())
                fault.meant = content::nearestSpelling(fault.name, stats);
        }
        return fault;
    }

    /// Each name costs a search of the data, and `like` can share large data among very many skills.
    bool afford(const content::Entry& entry, Kind kind, int index)
    {
        if (m_workLeft < 0)
            return false;
        constexpr int freeForEachName = 256;
        m_workLeft += freeForEachName;
        for (const Member& member : entry.data.members())
            m_workLeft -= 1 + std::ssize(member.value.members()) + std::ssize(member.value.items());
        if (m_workLeft < 0)
            m_found.push_back(m_content.problem(
                content::Code::NotAnalysed, kind, index, entry.place,
                fmt::format("{}: there is too much data to check the placeholders from here on", entry.id)));
        return m_workLeft >= 0;
    }

    static std::optional<PlaceholderFault> faultOf(const Value& data, int ranks, std::string_view text,
                                                   std::string_view name, bool isClosed)
    {
        if (const Value value = isClosed ? data.at(name) : Value(); !value.isNothing())
            return faultOfValue(value, ranks, name);
        const std::string_view start = name.substr(0, std::ranges::find_if_not(name, isNameLetter) - name.begin());
        if (name.starts_with('/') || isMarkup(text, start))
            return std::nullopt;
        const std::string shown = inQuotes(fmt::format("{{{}}}", name));
        std::string meant = isClosed ? nearestDataPath(data, name) : std::string();
        if (!meant.empty() || (isClosed && looksLikeDataKey(name)))
            return PlaceholderFault{name,
                                    fmt::format("has {}, which players read as it stands: data has no such key", shown),
                                    std::move(meant), false, true};
        if (start.empty() || data.at(start).isNothing())
            return std::nullopt;
        return PlaceholderFault{
            start, fmt::format("has {} with no closing brace right after it", inQuotes(fmt::format("{{{}", start)))};
    }

    void report(const Described& described, const std::string& language, std::string_view text,
                const PlaceholderFault& fault)
    {
        const auto [kind, index, option] = described;
        const std::string part = option ? '/' + option->id : std::string();
        Wording wording = wordingOf(kind, index, language + part);
        if (!wording.passage)
            wording = wordingOf(kind, index, part);
        if (!wording.passage || wording.passage->allows(badPlaceholder) ||
            m_content.entry(kind, wording.owner).allows(badPlaceholder))
            return;
        Passage blamed = *wording.passage;
        content::Mark mark = wording.text->mark();
        // A sound text is spoilt by an add-on that changes the numbers, or by a skill that borrows it for more ranks.
        for (const std::string& path : {"data." + std::string(fault.name), std::string(fault.isShort ? "ranks" : "")}) {
            const auto [passage, member] = m_passages.lastSetting(kind, index, path);
            if (passage && passage->allows(badPlaceholder))
                return;
            if (passage && (passage->written.mod > blamed.written.mod || (fault.isShort && wording.owner != index))) {
                blamed = *passage;
                mark = member->mark;
            }
        }
        const bool blamesText = blamed.written.entry == wording.passage->written.entry;
        blamed.kind = kind;
        blamed.index = index;
        content::Diagnostic& problem = m_found.emplace_back(blamed.problem(
            m_content, badPlaceholder, mark,
            fmt::format("the description{}{}{}{} {}", option ? " of its option " : "", option ? option->id : "",
                        language.empty() ? "" : " in ", language, fault.complaint)));
        suggest(problem, fault.meant);
        if (problem.fix && blamesText && wording.owner == index && wording.text->text() == text)
            problem.fix->text =
                std::string(text).replace(fault.name.data() - text.data(), fault.name.size(), fault.meant);
        else
            problem.fix.reset();
    }

    Wording wordingOf(Kind kind, int index, const std::string& language)
    {
        if (m_wordings.empty())
            findWordings();
        // What a skill takes through `like` is remembered, so that a long chain is walked once.
        std::vector<int> heirs;
        auto found = m_wordings.find({kind, index, language});
        while (found == m_wordings.end() && kind == Kind::Skill && m_content.skills[index].like != content::none) {
            heirs.push_back(std::exchange(index, m_content.skills[index].like));
            found = m_wordings.find({kind, index, language});
        }
        const Wording wording = found == m_wordings.end() ? Wording() : found->second;
        for (const int heir : heirs)
            m_wordings[{kind, heir, language}] = wording;
        return wording;
    }

    void findWordings()
    {
        for (const Passage& passage : m_passages.all()) {
            if (passage.type != Passage::Type::Translations) {
                for (const Value* fields : passage.fieldMaps())
                    noteWording(passage, passage.kind, passage.index, {}, *fields);
                continue;
            }
            for (const Member& language : passage.written.value().members()) {
                const std::string code = content::lowered(language.key);
                noteWording(passage, Kind::Mod, passage.index, code, language.value["mod"]);
                for (const Kind kind : content::namedKinds) {
                    for (const Member& texts : language.value[sectionOf(kind)].members())
                        noteWording(passage, kind, m_content.findFrom(passage.written.mod, kind, texts.key), code,
                                    texts.value);
                }
            }
        }
    }

    void noteWording(const Passage& passage, Kind kind, int index, const std::string& language, const Value& fields)
    {
        if (const Value& text = fields["description"]; index != content::none && !text.isBlank())
            m_wordings[{kind, index, language}] = {&passage, &text, index};
        // An entry lists its options, and a translation has them by id.
        const auto noteOption = [&](std::string_view id, const Value& option) {
            if (const Value& text = option["description"]; index != content::none && !text.isBlank())
                m_wordings[{kind, index, language + '/' + content::lowered(content::trimmed(id))}] = {&passage, &text,
                                                                                                      index};
        };
        for (const Value& option : fields["options"].items())
            noteOption(option["id"].text(), option);
        for (const Member& option : fields["options"].members())
            noteOption(option.key, option.value);
    }

    const content::Content& m_content;
    const Passages& m_passages;
    std::map<std::tuple<Kind, int, std::string>, Wording> m_wordings; ///< by language, then `/` and any option
    std::int64_t m_workLeft = 50'000'000;
    std::vector<content::Diagnostic> m_found;
};

} // namespace

std::vector<content::Diagnostic> badPlaceholders(const content::Content& content, const Passages& passages)
{
    PlaceholderChecker checker(content, passages);
    for (const Kind kind : content::allKinds) {
        for (int index = 0; index < content.count(kind); ++index)
            checker.examine(kind, index);
    }
    return checker.takeFound();
}

} // namespace espalier::check

#include "model/check/slips/lost_values.h"

#include "model/check/slips/text_index.h"
#include "model/content/fields/fields.h"
#include "model/content/fields/glued_key.h"
#include "model/content/text.h"
#include "model/content/value_json.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

namespace espalier::check {
namespace {

using content::Code;
using content::Fix;
using content::inQuotes;
using content::Member;
using content::Value;

/// What the keys of a map are. Pools and stats count as counters: each has an amount that must not be lost.
enum class KeysOf : std::uint8_t { Fields, Counters, Data, Texts };

KeysOf keysWithin(KeysOf outer, std::string_view key)
{
    const std::string_view field = outer == KeysOf::Fields ? content::splitPath(key).first : std::string_view();
    const auto isField = [field](std::string_view name) { return content::equalIgnoringCase(field, name); };
    if (std::ranges::any_of(std::array{"needs", "cost", "have", "effects", "expect"}, isField))
        return KeysOf::Counters;
    return content::equalIgnoringCase(field, "data") ? KeysOf::Data : outer;
}

/// What a slip at this key itself loses. Only a map of costs holds pools; a plain cost is a field like any other.
KeysOf keysLostAt(KeysOf outer, std::string_view key)
{
    return content::equalIgnoringCase(key, "cost") ? outer : keysWithin(outer, key);
}

bool isNumeral(std::string_view text)
{
    return Value::ofText(std::string(text)).toReal().has_value();
}

/// The `5 10` of `[5 10]`, with its commas; empty for any other text.
std::string numbersWithCommas(std::string_view text)
{
    std::vector<std::string_view> numbers;
    for (; !text.empty(); text = content::trimmed(text.substr(numbers.back().size()))) {
        if (!isNumeral(numbers.emplace_back(text.substr(0, text.find(' ')))))
            return {};
    }
    return numbers.size() > 1 ? fmt::format("{}", fmt::join(numbers, ", ")) : std::string();
}

/// The `#ff6a2b` of `: #ff6a2b`, which is a comment to YAML; empty for any other text.
std::string_view colourAfterKey(std::string_view rest)
{
    if (!rest.starts_with(": #"))
        return {};
    const std::string_view word = rest.substr(2, rest.substr(2, 10).find_first_of(" \t\r\n"));
    const bool isColour = (word.size() == 4 || word.size() == 7 || word.size() == 9) &&
                          word.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string_view::npos;
    return isColour ? word : std::string_view();
}

/// The `5, speed: 3` that `5 speed:3` was meant to be; empty for any other text.
std::string withLostComma(std::string_view text)
{
    const std::size_t space = text.find(' ');
    if (space == std::string_view::npos || text.find(':') == std::string_view::npos ||
        !isNumeral(text.substr(0, space)))
        return {};
    const auto glued = content::splitGluedKey(text.substr(space + 1));
    return glued && isNumeral(glued->value) ? fmt::format("{}, {}", text.substr(0, space), glued->mended())
                                            : std::string();
}

/// As in `Rank #1`, where the author hardly meant a comment.
bool startsNumberAsComment(std::string_view text)
{
    return text.size() > 2 && text.starts_with(" #") && text[2] >= '0' && text[2] <= '9';
}

bool hasNumberAsComment(std::string_view text)
{
    for (std::size_t at = text.find('#', 1); at != std::string_view::npos; at = text.find('#', at + 1)) {
        if (startsNumberAsComment(text.substr(at - 1)))
            return true;
    }
    return false;
}

bool isShownToPlayers(const Member& member, KeysOf keys)
{
    return keys == KeysOf::Texts || content::equalIgnoringCase(member.key, "name") ||
           content::equalIgnoringCase(member.key, "description");
}

/// A fix that sets some keys of the map, and takes the lone ones out.
Fix keysFix(std::vector<Member> changes, std::span<const Member> lone, std::string title)
{
    for (const Member& member : lone)
        changes.push_back({member.key, Value()});
    return {Fix::Action::Replace, content::toJsonText(Value::ofMap(std::move(changes))), std::move(title)};
}

class LostValueFinder {
public:
    explicit LostValueFinder(const content::Content& content) : m_content(content) {}

    void examine(const Passage& passage)
    {
        const auto [known, isNew] = m_filesWithHashes.try_emplace(passage.written.file);
        if (isNew)
            known->second = hasNumberAsComment(passage.written.file->text);
        m_mayCutAtHash = known->second;
        m_passage = &passage;
        examine(passage.written.value(), passage.type == Passage::Type::Translations ? KeysOf::Texts : KeysOf::Fields);
    }

    void addTo(std::vector<content::Diagnostic>& problems)
    {
        std::erase_if(problems, [this](const content::Diagnostic& problem) {
            return problem.code == Code::UnknownKey &&
                   m_explained.contains({problem.line, problem.column, problem.file});
        });
        std::ranges::move(m_found, std::back_inserter(problems));
    }

private:
    void examine(const Value& value, KeysOf keys)
    {
        if (value.isList())
            return examineList(value, keys);
        const std::span<const Member> members = value.members();
        for (std::size_t at = 0; at < members.size(); ++at) {
            const Member& member = members[at];
            // The reader has said that `description: {damage}` needs quotes.
            if (keys != KeysOf::Data && member.value.isMap() && content::equalIgnoringCase(member.key, "description"))
                continue;
            if (member.value.type() == Value::Type::Text && !member.value.isBlank())
                examineText(member, keys);
            else if (!member.value.isBlank())
                examine(member.value, keysWithin(keys, member.key));
            else if (isLone(member, keys))
                at += reportLone(members, at, keys) - 1;
            else if (const std::string_view colour = colourAfterKey(textAfter(member)); !colour.empty())
                report(member.mark, keys,
                       fmt::format("{} has no value, as # starts a comment; write {}", inQuotes(member.key),
                                   inQuotes(colour)));
        }
    }

    void examineText(const Member& member, KeysOf keys)
    {
        const std::string& text = member.value.text();
        const std::string meant = keysWithin(keys, member.key) == KeysOf::Data ? withLostComma(text) : std::string();
        if (meant.empty() && !(m_mayCutAtHash && isShownToPlayers(member, keys)))
            return;
        const std::string_view written = source().substr(byteAt(member.value.mark()));
        if (!written.starts_with(text))
            return;
        if (!meant.empty())
            report(member.value.mark(), keys,
                   fmt::format("{} is read as one text; write {}, or put quotes around it", inQuotes(text), meant));
        else if (startsNumberAsComment(written.substr(text.size())))
            report(member.value.mark(), keys,
                   fmt::format("{} is cut short, as # starts a comment; put quotes around the text", inQuotes(text)));
    }

    void examineList(const Value& list, KeysOf keys)
    {
        for (const Value& item : list.items()) {
            examine(item, keys);
            if (keys != KeysOf::Data || item.type() != Value::Type::Text)
                continue;
            const std::string meant = numbersWithCommas(item.text());
            if (!meant.empty() && source().substr(byteAt(list.mark())).starts_with('[') &&
                source().substr(byteAt(item.mark())).starts_with(item.text()))
                report(item.mark(), keys,
                       fmt::format("{} is read as one text; write {}, or put quotes around it", inQuotes(item.text()),
                                   meant));
        }
    }

    std::string_view source() const { return m_passage->written.file->text; }

    std::size_t byteAt(content::Mark mark)
    {
        const content::Place place = m_passage->written.placeOf(mark);
        return m_indices.try_emplace(place.file, source()).first->second.byteAt(place.line, place.column);
    }

    /// Empty if the key stands in quotes, or in a pack.
    std::string_view textAfter(const Member& member)
    {
        const std::string_view text = source().substr(byteAt(member.mark));
        return text.starts_with(member.key) ? text.substr(member.key.size()) : std::string_view();
    }

    /// `{level}` and `{level: }` have the same value, and only the second says that it is meant to be empty.
    bool isLone(const Member& member, KeysOf keys)
    {
        if (!member.value.isBlank())
            return false;
        // A slip that was pasted or packed has been given a colon since.
        if (const auto glued = content::splitGluedKey(member.key);
            glued && (!glued->bySpace || keys == KeysOf::Counters) && isNumeral(glued->value))
            return true;
        const std::string_view rest = textAfter(member);
        const std::size_t next = rest.find_first_not_of(" \t\r\n");
        return next != std::string_view::npos && rest[next] != ':';
    }

    bool isFieldName(std::string_view key, KeysOf keys) const
    {
        return keys == KeysOf::Fields && findField(m_passage->kind, key);
    }

    /// Whether a lone key is more likely the rest of the value before a comma than a key of its own.
    bool carriesOn(const Member& before, const Member& lone, KeysOf keys) const
    {
        const auto glued = content::splitGluedKey(lone.key);
        if (before.value.isBlank() || !before.value.isScalar() || isFieldName(glued ? glued->name : lone.key, keys))
            return false;
        if (isNumeral(lone.key) || (holdsList(before, keys) && !(glued && isNumeral(glued->value))))
            return true;
        const bool isProse =
            isShownToPlayers(before, keys) || (keys == KeysOf::Data && before.value.type() == Value::Type::Text);
        return isProse && (!glued || glued->bySpace);
    }

    bool holdsList(const Member& member, KeysOf keys) const
    {
        const content::Field* field = keys == KeysOf::Fields ? findField(m_passage->kind, member.key) : nullptr;
        return field && (field->isList() || (field->byRank && field->type != content::FieldType::Needs));
    }

    void noteExplained(std::span<const Member> lone)
    {
        for (const Member& member : lone) {
            const content::Place place = m_passage->written.placeOf(member.mark);
            m_explained.emplace(place.line, place.column, m_content.pathOf(place));
        }
    }

    /// Returns how many members the slip spans.
    std::size_t reportLone(std::span<const Member> members, std::size_t first, KeysOf keys)
    {
        std::size_t end = first;
        while (first > 0 && end < members.size() && isLone(members[end], keys) &&
               carriesOn(members[first - 1], members[end], keys))
            ++end;
        noteExplained(members.subspan(first, std::max<std::size_t>(end - first, 1)));
        if (end > first) {
            reportComma(members[first - 1], members.subspan(first, end - first), keys);
            return end - first;
        }
        const Member& lone = members[first];
        std::optional<Fix> fix;
        if (const auto glued = content::splitGluedKey(lone.key))
            fix = keysFix({{std::string(glued->name), Value::ofPlain(std::string(glued->value))}}, {&lone, 1},
                          "Change to " + glued->mended());
        report(lone.mark, keysLostAt(keys, lone.key), content::explainLoneKey(lone.key), std::move(fix));
        return 1;
    }

    void reportComma(const Member& cut, std::span<const Member> rest, KeysOf keys)
    {
        std::string whole = cut.value.text();
        std::vector items{cut.value};
        for (const Member& member : rest) {
            whole += (source().substr(0, byteAt(member.mark)).ends_with(',') ? "," : ", ") + member.key;
            items.push_back(Value::ofPlain(member.key));
        }
        std::string_view advice = "write a number without commas, and a list in brackets";
        std::optional<Fix> fix;
        if (holdsList(cut, keys)) {
            advice = "put brackets around a list";
            fix = keysFix({{cut.key, Value::ofList(std::move(items))}}, rest, "Put brackets around the list");
        } else if (cut.value.type() == Value::Type::Text) {
            advice = "put quotes around the text";
            fix = keysFix({{cut.key, Value::ofText(whole)}}, rest, "Put quotes around the text");
        }
        report(rest.front().mark, keysLostAt(keys, cut.key),
               fmt::format("between braces a comma ends a value, so {} is cut short before {}; {}", inQuotes(whole),
                           inQuotes(rest.front().key), advice),
               std::move(fix));
    }

    /// A lost gate is an error, unless it is in a pack, which an add-on's author cannot mend.
    void report(content::Mark mark, KeysOf keys, std::string message, std::optional<Fix> fix = {})
    {
        const bool isPacked = m_content.mods[m_passage->written.mod].files->form == content::SourceMod::Form::Pack;
        const Code code = keys == KeysOf::Counters && !isPacked ? Code::BadValue : Code::MissingColon;
        if (!m_passage->allows(code))
            m_found.emplace_back(m_passage->problem(m_content, code, mark, std::move(message))).fix = std::move(fix);
    }

    const content::Content& m_content;
    const Passage* m_passage = nullptr;
    std::map<const content::SourceFile*, TextIndex> m_indices;
    std::map<const content::SourceFile*, bool> m_filesWithHashes; ///< so that most texts need no look at the source
    bool m_mayCutAtHash = false;
    std::set<std::tuple<int, int, std::string>> m_explained; ///< the line, column and file of each lone key
    std::vector<content::Diagnostic> m_found;
};

} // namespace

void addLostValues(std::vector<content::Diagnostic>& problems, const content::Content& content,
                   const Passages& passages)
{
    LostValueFinder finder(content);
    for (const Passage& passage : passages.all())
        finder.examine(passage);
    finder.addTo(problems);
}

} // namespace espalier::check

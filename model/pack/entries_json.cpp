#include "model/pack/entries_json.h"

#include "model/content/format.h"
#include "model/content/limits.h"
#include "model/content/merge/translations.h"
#include "model/content/text.h"
#include "model/content/value_json.h"

#include <fmt/core.h>

#include <algorithm>

namespace espalier::pack {

using content::Code;
using content::Member;
using content::Value;

namespace {

constexpr std::string_view plainKey = "$plain";

Value escaped(const Value& value)
{
    if (value.isList()) {
        std::vector<Value> items;
        std::ranges::transform(value.items(), std::back_inserter(items), escaped);
        return Value::ofList(std::move(items));
    }
    if (value.isMap()) {
        std::vector<Member> members;
        for (const Member& member : value.members())
            members.push_back({member.key.starts_with('$') ? '$' + member.key : member.key, escaped(member.value)});
        return Value::ofMap(std::move(members));
    }
    if (value.isNothing() || value.type() == Value::Type::Text ||
        (value.type() != Value::Type::Null && content::toJsonText(value) == value.text()))
        return value;
    return Value::ofMap({{std::string(plainKey), Value::ofText(value.text())}});
}

std::vector<std::string_view> sectionNames()
{
    std::vector<std::string_view> names;
    std::ranges::transform(content::allKinds, std::back_inserter(names), content::sectionOf);
    names.insert(names.end(), {content::patchesSection, content::translationsSection});
    return names;
}

/// The first runtime refuses a pack whose `allow` names a warning that it does not know.
Value withoutLaterWarnings(const Value& fields)
{
    const auto isLater = [](const Value& word) {
        const auto codes = content::codeNames();
        const auto code = static_cast<Code>(std::ranges::find(codes, content::lowered(content::trimmed(word.text()))) -
                                            codes.begin());
        return code > Code::NeverUnlocked && code < Code::NotAnalysed;
    };
    const std::span<const Value> allowed = fields["allow"].items();
    std::vector<Value> known;
    std::ranges::remove_copy_if(allowed, std::back_inserter(known), isLater);
    return known.size() == allowed.size() ? fields : fields.with("allow", Value::ofList(std::move(known)));
}

Value forFirstRuntime(std::string_view section, Value entry)
{
    if (section != content::patchesSection)
        return withoutLaterWarnings(entry);
    for (const std::string_view operation : {"set", "add", "remove"}) {
        if (entry[operation].isMap())
            entry = entry.with(operation, withoutLaterWarnings(entry[operation]));
    }
    return entry;
}

/// Merging reads a packed mod as the format that its `mod` section declares.
Value inFormat(std::string_view section, const Value& entry, int format)
{
    return content::kindOfSection(section) == content::Kind::Mod ? content::declaringFormat(entry, format) : entry;
}

class PartWriter {
public:
    void add(std::string_view section, const std::string& entry)
    {
        if (m_parts.empty() || m_parts.back().size() + entry.size() > limits::fileBytes / 2)
            m_parts.push_back(fmt::format("{{\"{}\": [\n", section));
        else
            m_parts.back() += section == m_section ? ",\n" : fmt::format("\n], \"{}\": [\n", section);
        m_parts.back() += entry;
        m_section = section;
    }

    std::vector<std::string> finish() &&
    {
        for (std::string& part : m_parts)
            part += "\n]}\n";
        return std::move(m_parts);
    }

private:
    std::vector<std::string> m_parts;
    std::string_view m_section;
};

/// Undoes `escaped` for one map, whose members are unescaped already.
Value unescapedMap(std::vector<Member> members, content::Mark mark)
{
    if (members.size() == 1 && members[0].key == plainKey)
        return Value::ofPlain(members[0].value.text(), mark);
    for (Member& member : members) {
        if (member.key.starts_with("$$"))
            member.key.erase(0, 1);
    }
    return Value::ofMap(std::move(members), mark);
}

} // namespace

std::vector<std::string> writeEntries(const content::SourceMod& mod, int format)
{
    PartWriter writer;
    for (const std::string_view name : sectionNames()) {
        content::forEachEntry(mod, name, [&](auto /*index*/, const auto& /*file*/, const content::SourceEntry& entry) {
            const Value shipped =
                name == content::translationsSection
                    ? content::withoutTranslatedFrom(entry.value)
                    : inFormat(name, format == 1 ? forFirstRuntime(name, entry.value) : entry.value, format);
            writer.add(name, content::toJsonText(escaped(shipped)));
        });
    }
    return std::move(writer).finish();
}

OrRefusal<Value> readJson(const std::string& name, std::string_view json, std::int64_t& valuesLeft)
{
    // A section is always a list here, and `$plain` is a map: two levels that the mod's own text need not have.
    const auto value = content::readJson(json, {.valuesLeft = &valuesLeft, .extraNesting = 2, .makeMap = unescapedMap});
    if (!value)
        return tl::unexpected(Refusal{value.error().isLimit ? Code::Limit : Code::Syntax, value.error().message, name,
                                      value.error().line});
    if (!value->isMap())
        return refuse(Code::Syntax, "the file does not hold a JSON object", name);
    return *value;
}

content::SourceFile toSourceFile(std::string name, const Value& sections, int format)
{
    content::SourceFile file{.name = std::move(name)};
    for (const Member& member : sections.members()) {
        content::SourceSection& section = file.sections.emplace_back(content::SourceSection{member.key, member.mark});
        for (const Value& entry : member.value.items())
            section.entries.push_back({inFormat(member.key, entry, format)});
    }
    return file;
}

} // namespace espalier::pack

#include "model/content/format.h"

#include "model/content/merge/patches.h"
#include "model/content/text.h"

#include <algorithm>

namespace espalier::content {
namespace {

bool isPlainNumber(const Value& value)
{
    return value.isBlank() || value.toReal();
}

bool hasFormOfFormat2(const Field& field, std::string_view key, const Value& value)
{
    const auto varies = [](const Member& member) { return !isPlainNumber(member.value); };
    const auto countsTag = [](const Value& item) { return item["skill"].isNothing() && !item["tag"].isNothing(); };
    switch (field.type) {
        using enum FieldType;
    case Cost:
        return !key.empty() || !std::ranges::all_of(value.items(), isPlainNumber);
    case ByRank:
        return !isPlainNumber(value);
    case Needs:
        return key.empty() ? std::ranges::any_of(value.members(), varies) : !isPlainNumber(value);
    case Pin:
        return key.empty() && value["slot"].isBlank() && !value["x"].isBlank();
    case Prerequisites:
        return std::ranges::any_of(value.items(), countsTag) || std::ranges::any_of(value.items(), &Value::isList);
    case Parts:
        return field.name == "recipe" && std::ranges::any_of(value.items(), &Value::isList);
    default:
        return field.name == "mode" && value.isList();
    }
}

/// What format 1 reads as something else, or refuses only when it comes to use it.
bool hasWordOfFormat2(const Field& field, const Member& written)
{
    const auto says = [&](std::string_view word) {
        return std::ranges::any_of(written.value.items(),
                                   [word](const Value& item) { return equalIgnoringCase(trimmed(item.text()), word); });
    };
    return (field.name == "mode" && says(mainModeWord)) || (field.name == "allow" && says(nameOf(Code::NotFinite)));
}

bool fieldsUseFormat2(Kind kind, const Value& fields)
{
    return std::ranges::any_of(fields.members(), [kind](const Member& member) {
        const Field* field = findField(kind, member.key);
        return field && ((field->sinceFormat > 1 && !isBlankOrEmpty(member.value)) ||
                         formatOfForm(*field, member) > 1 || hasWordOfFormat2(*field, member));
    });
}

bool patchUsesFormat2(const Value& patch)
{
    const std::optional<Kind> kind = patchedKind(patch);
    if (!kind)
        return false;
    // Emptying a field of another mod's entry says something too.
    const auto isNew = [&](const Member& member) {
        const Field* field = findField(*kind, member.key);
        return field && field->sinceFormat > 1;
    };
    const auto changesNew = [&](std::string_view operation) {
        const Value& fields = patch[operation];
        return fieldsUseFormat2(*kind, fields) || std::ranges::any_of(fields.members(), isNew) ||
               (kind == Kind::Spell && operation != "set" && !fields["mode"].isNothing());
    };
    return formatOf(*kind) > 1 || std::ranges::any_of(std::array{"set", "add", "remove"}, changesNew);
}

bool translationsUseFormat2(const Value& languages)
{
    const auto hasOptions = [](const Member& skill) { return !isBlankOrEmpty(skill.value["options"]); };
    const auto isNew = [&](const Member& section) {
        const std::optional<Kind> kind = kindOfSection(section.key);
        if (kind == Kind::Skill)
            return std::ranges::any_of(section.value.members(), hasOptions);
        return kind && (kind == Kind::Spellbar || formatOf(*kind) > 1) && !isBlankOrEmpty(section.value);
    };
    return std::ranges::any_of(languages.members(), [&](const Member& language) {
        return std::ranges::any_of(language.value.members(), isNew);
    });
}

bool sectionUsesFormat2(const SourceSection& section)
{
    const std::optional<Kind> kind = kindOfSection(section.key);
    return std::ranges::any_of(section.entries, [&](const SourceEntry& entry) {
        if (kind)
            return formatOf(*kind) > 1 ? !isBlankOrEmpty(entry.value) : fieldsUseFormat2(*kind, entry.value);
        return equalIgnoringCase(section.key, patchesSection)
                   ? patchUsesFormat2(entry.value)
                   : equalIgnoringCase(section.key, translationsSection) && translationsUseFormat2(entry.value);
    });
}

} // namespace

bool isBlankOrEmpty(const Value& value)
{
    return value.isBlank() || (value.isMap() ? value.members().empty() : value.items().empty());
}

int formatReadIn(const Mod& mod)
{
    return mod.files->form == SourceMod::Form::Pack ? mod.format : currentFormat;
}

int formatOf(Kind kind)
{
    return kind == Kind::Tag || kind == Kind::Stat || kind == Kind::Build ? 2 : 1;
}

int formatOfForm(const Field& field, const Member& written)
{
    return hasFormOfFormat2(field, splitPath(written.key).second, written.value) ? 2 : 1;
}

int formatUsedBy(const Mod& mod)
{
    const auto usesFormat2 = [](const FilePointer& file) {
        return std::ranges::any_of(file->sections, sectionUsesFormat2);
    };
    if (mod.format > currentFormat)
        return mod.format;
    return formatReadIn(mod) > 1 && std::ranges::any_of(mod.files->files, usesFormat2) ? 2 : 1;
}

int formatUsedBy(const Content& content)
{
    int format = 1;
    for (const Mod& mod : content.mods)
        format = std::max(format, formatUsedBy(mod));
    return format;
}

Value declaringFormat(const Value& header, int format)
{
    const double declared = header["format"].toReal().value_or(1);
    if (!header.isMap() || declared == format || declared > currentFormat)
        return header;
    return header.with("format", format == 1 ? Value() : Value::ofInteger(format));
}

} // namespace espalier::content

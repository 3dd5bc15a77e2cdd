#include "model/check/patches/normal_form.h"

#include "model/content/text.h"
#include "model/content/value_json.h"

#include <algorithm>
#include <cmath>

namespace espalier::check {

using content::Member;
using content::Value;

namespace {

bool isUnorderedList(const content::Field& field)
{
    using enum content::FieldType;
    return field.type == Words || field.type == References || field.type == Unlocks || field.type == Prerequisites;
}

Value sortedMap(std::vector<Member> members)
{
    std::ranges::stable_sort(members, {}, &Member::key);
    return Value::ofMap(std::move(members));
}

Value asIntegerIfWhole(const Value& real)
{
    constexpr double exactBelow = 0x1p53;
    const double number = real.toReal().value_or(exactBelow);
    const bool isWhole = std::abs(number) < exactBelow && number == std::trunc(number);
    return isWhole ? Value::ofInteger(static_cast<std::int64_t>(number)) : real;
}

} // namespace

void NormalForm::addAliasesOf(const content::Content& content)
{
    for (const content::Kind kind : content::namedKinds) {
        for (int index = 0; index < content.count(kind); ++index) {
            const content::Entry& entry = content.entry(kind, index);
            for (const std::string& alias : entry.aliases) {
                std::string former =
                    content.mods[entry.place.mod].id + ':' + content::lowered(content::localPart(alias));
                if (content.find(kind, former) == index)
                    m_presentIds.emplace(std::move(former), entry.id);
            }
        }
    }
}

Value NormalForm::of(content::Kind kind, std::string_view path, const Value& value) const
{
    if (!path.empty() || !value.isMap()) {
        const content::Field* field = findField(kind, path);
        return normalised(value, field && isUnorderedList(*field));
    }
    std::vector<Member> fields(value.members().begin(), value.members().end());
    for (Member& field : fields)
        field.value = of(kind, field.key, field.value);
    return sortedMap(std::move(fields));
}

std::string NormalForm::textOf(content::Kind kind, std::string_view path, const Value& value) const
{
    return content::toJsonText(of(kind, path, value));
}

Value NormalForm::normalised(const Value& value, bool sortsLists) const
{
    if (value.isMap()) {
        std::vector<Member> members;
        members.reserve(value.members().size());
        for (const Member& member : value.members())
            members.push_back({withPresentIds(member.key), normalised(member.value, sortsLists)});
        return sortedMap(std::move(members));
    }
    if (value.isList()) {
        std::multimap<std::string, Value> ordered;
        for (const Value& item : value.items()) {
            const Value normal = normalised(item, sortsLists);
            ordered.emplace(sortsLists ? content::toJsonText(normal) : std::string(), normal);
        }
        std::vector<Value> items;
        items.reserve(ordered.size());
        for (const auto& [order, item] : ordered)
            items.push_back(item);
        return Value::ofList(std::move(items));
    }
    if (value.type() == Value::Type::Text && !m_presentIds.empty())
        return Value::ofText(withPresentIds(value.text()));
    return value.type() == Value::Type::Real ? asIntegerIfWhole(value) : value;
}

/// Word by word, since formulas and takes hold ids too.
std::string NormalForm::withPresentIds(std::string_view text) const
{
    constexpr std::string_view idCharacters = "abcdefghijklmnopqrstuvwxyz0123456789_-.:";
    std::string result;
    while (!text.empty()) {
        const std::string_view word = text.substr(0, std::max<std::size_t>(text.find_first_not_of(idCharacters), 1));
        const auto present = m_presentIds.find(word);
        result += present == m_presentIds.end() ? word : std::string_view(present->second);
        text.remove_prefix(word.size());
    }
    return result;
}

} // namespace espalier::check

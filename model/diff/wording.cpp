#include "model/diff/wording.h"

#include "model/check/spells/rule_words.h"
#include "model/content/text.h"
#include "model/edit/writing/id_walk.h"
#include "model/yaml/emit.h"

#include <fmt/format.h>

#include <algorithm>

namespace espalier::diff {
namespace {

using content::Content;
using content::FieldType;
using content::Kind;
using content::none;
using content::Value;

constexpr std::string_view noValue = "none";

template <typename Item>
std::string joinedWords(std::span<const Item> items, std::string_view joint, const auto& wordsFor)
{
    std::string words;
    for (const Item& item : items)
        words.append(&item == items.data() ? std::string_view() : joint).append(wordsFor(item));
    return words;
}

/// `2`, `1/2/3` for a list by rank, or `Crit 2, Damage (percent 5/12/20)`.
std::string amountInWords(const Value& value)
{
    if (!value.isMap())
        return joinedWords(value.items(), "/", [](const Value& item) { return item.text(); });
    return joinedWords(value.members(), ", ", [](const content::Member& member) {
        const std::string amount = amountInWords(member.value);
        return member.key + (member.value.isMap() ? " (" + amount + ")" : " " + amount);
    });
}

std::string prerequisiteInWords(const Value& item)
{
    if (item.isList())
        return joinedWords(item.items(), " with ", prerequisiteInWords);
    if (!item.isMap())
        return item.text();
    if (item["tag"].isScalar())
        return fmt::format("{} tagged {}", item["count"].text(), item["tag"].text());
    return item["skill"].text() + (item["rank"].isScalar() ? " at rank " + item["rank"].text() : "") +
           (item["draw"].isScalar() ? " as a " + item["draw"].text() : "");
}

std::string itemInWords(FieldType type, const Value& item)
{
    if (type == FieldType::Prerequisites)
        return prerequisiteInWords(item);
    if (item.isList())
        return "(" + joinedWords(item.items(), " or ", [](const Value& one) { return one.text(); }) + ")";
    if (!item.isMap())
        return item.text();
    if (type == FieldType::Dependencies)
        return item["id"].text() + ' ' + item["version"].text();
    return item["name"].isScalar() ? Wording::nameOf(item) : amountInWords(item);
}

bool saysNothing(const Value& value)
{
    return value.isScalar() ? value.text().empty()
                            : value.members().empty() && (value.isMap() || value.items().empty());
}

} // namespace

Wording::Wording(const Matching& matching) : m_matching(matching)
{
    for (const Kind kind : content::namedKinds) {
        auto& counts = m_namesakes[static_cast<std::size_t>(kind)];
        for (int later = 0; later < matching.after().count(kind); ++later)
            ++counts[shortened(matching.after().entry(kind, later).name)];
        for (int earlier = 0; earlier < matching.before().count(kind); ++earlier) {
            if (matching.laterOf(kind, earlier) == none)
                ++counts[shortened(matching.before().entry(kind, earlier).name)];
        }
    }
}

std::string Wording::nameOf(const Content& content, Kind kind, int index)
{
    const content::Entry& entry = content.entry(kind, index);
    if (kind == Kind::Rule && !entry.broken && !hasField(entry, *findField(kind, "name")))
        return check::ruleInWords(content, content.rules[index]);
    return shortened(entry.name);
}

std::string Wording::nameOf(const Value& part)
{
    return shortened(part["name"].text().empty() ? part["id"].text() : part["name"].text());
}

std::string Wording::shortened(std::string_view text)
{
    const std::string quoted = content::inQuotes(text);
    return quoted.substr(1, quoted.size() - 2);
}

std::string Wording::labelOf(std::string_view key)
{
    std::string label(key);
    std::ranges::replace(label, '_', ' ');
    return label;
}

std::pair<const Content*, int> Wording::locate(Kind kind, std::string_view id) const
{
    for (const Content* content : {&m_matching.after(), &m_matching.before()}) {
        if (const int index = content->find(kind, id); index != none && content->entry(kind, index).id == id)
            return {content, index};
    }
    return {nullptr, none};
}

bool Wording::isShared(Kind kind, const std::string& name) const
{
    const auto& counts = m_namesakes[static_cast<std::size_t>(kind)];
    const auto count = counts.find(name);
    return count != counts.end() && count->second > 1;
}

std::string Wording::mentionOf(Kind kind, std::string_view id) const
{
    const auto [content, index] = locate(kind, id);
    if (!content)
        return std::string(id);
    std::string name = nameOf(*content, kind, index);
    if (isShared(kind, name))
        name += fmt::format(" ({})", id);
    return name;
}

Value Wording::withNames(const content::Field& field, const Value& value, bool isKey) const
{
    const edit::IdChanger named = [this](const edit::WrittenId& written) {
        const bool isSpell = written.maybeSpell && !locate(written.kind, written.id.text()).first;
        return Value::ofText(mentionOf(isSpell ? Kind::Spell : written.kind, written.id.text()));
    };
    return isKey ? edit::withEachIdInAmounts(field, value, named) : edit::withEachId(field, value, named);
}

std::string Wording::ofValue(const content::Field& field, const Value& value) const
{
    if (saysNothing(value))
        return std::string(noValue);
    if (field.type == FieldType::Data)
        return yaml::emitFlow(value);
    if (field.type == FieldType::Text || field.type == FieldType::LongText)
        return yaml::emitQuoted(value.text());
    const Value named = withNames(field, value, false);
    if (!field.isList())
        return amountInWords(named);
    return joinedWords(named.items(), ", ", [&](const Value& item) { return itemInWords(field.type, item); });
}

std::string Wording::ofKey(const content::Field& field, const Value& value) const
{
    if (value.isNothing())
        return std::string(noValue);
    return field.type == FieldType::Data ? yaml::emitFlow(value) : amountInWords(withNames(field, value, true));
}

} // namespace espalier::diff

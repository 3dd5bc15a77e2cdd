#include "model/check/spells/rule_words.h"

#include "model/content/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace espalier::check {
namespace {

/// On one line, and cut short if long.
std::string shortNameOf(const content::Element& element)
{
    const std::string quoted = content::inQuotes(element.name);
    return quoted.substr(1, quoted.size() - 2);
}

/// `a, b and c`, or with other joints. A very long list ends in `12 more`.
template <typename Item, typename WordsFor>
std::string listInWords(std::span<const Item> items, std::string_view joint, std::string_view lastJoint,
                        WordsFor wordsFor)
{
    constexpr std::size_t mostListed = 17;
    std::string text;
    for (std::size_t index = 0; index < std::min(items.size(), mostListed); ++index) {
        if (index > 0)
            text += index + 1 == items.size() ? lastJoint : joint;
        text += wordsFor(items[index]);
    }
    return items.size() > mostListed ? fmt::format("{}{}{} more", text, lastJoint, items.size() - mostListed) : text;
}

std::string elementsInWords(const content::Content& content, std::span<const int> elements, std::string_view lastJoint)
{
    return listInWords(elements, ", ", lastJoint, [&](int element) { return shortNameOf(content.elements[element]); });
}

std::string partsInWords(const content::Content& content, const content::Rule& rule,
                         std::span<const content::Part> parts)
{
    const std::string text =
        listInWords(parts, rule.ordered ? " then " : ", ", rule.ordered ? " then " : " and ", [&](const auto& part) {
            const std::string names = elementsInWords(content, part, " or ");
            return part.size() > 1 ? "(" + names + ")" : names;
        });
    return rule.adjacent ? text + ", side by side," : text;
}

} // namespace

std::string ruleInWords(const content::Content& content, const content::Rule& rule)
{
    using Type = content::Rule::Type;
    const auto anyOf = [&](const content::Part& part) { return elementsInWords(content, part, " or "); };
    switch (rule.type) {
    case Type::Combine:
        return fmt::format("{} make {}", partsInWords(content, rule, rule.combine),
                           shortNameOf(content.elements[rule.into]));
    case Type::Cancel:
        return fmt::format("{} cancel each other", partsInWords(content, rule, rule.cancel));
    case Type::Absorb:
        return fmt::format("{} absorbs {}", anyOf(rule.by), anyOf(rule.absorb));
    case Type::Limit:
        break;
    }
    return rule.max == 0 ? fmt::format("No {} may stand", anyOf(rule.limit))
                         : fmt::format("At most {} {} may stand", rule.max, anyOf(rule.limit));
}

std::string barInWords(const content::Content& content, std::span<const int> elements)
{
    return elements.empty() ? "an empty bar" : "[" + elementsInWords(content, elements, ", ") + "]";
}

} // namespace espalier::check

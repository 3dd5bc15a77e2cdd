#include "model/diff/order.h"

#include "model/yaml/emit.h"

#include <fmt/format.h>

#include <algorithm>

namespace espalier::diff {

bool itemsHaveOrder(const content::Content& content, content::Kind kind, int index, const content::Field& field)
{
    using enum content::FieldType;
    if (field.type == Parts && kind == content::Kind::Spell)
        return content.spells[index].match == content::Match::Exact;
    if (field.type == Parts && kind == content::Kind::Rule)
        return content.rules[index].ordered;
    // The first tag gives a skill its look.
    if (field.type == References)
        return kind == content::Kind::Test || field.refers == content::Kind::Tag;
    return field.type != Words && field.type != Unlocks && field.type != Prerequisites && field.type != Dependencies;
}

std::string keyOf(const content::Value& value, bool hasOrder)
{
    if (!value.isList())
        return yaml::emitFlow(value);
    std::vector<std::string> keys;
    keys.reserve(value.items().size());
    for (const content::Value& item : value.items())
        keys.push_back(keyOf(item));
    if (!hasOrder)
        std::ranges::sort(keys);
    return fmt::format("[{}]", fmt::join(keys, ","));
}

std::vector<bool> outOfOrder(std::span<const int> indices)
{
    // The longest increasing subsequence, by patience sorting: `ends[n]` ends the best run of n + 1.
    std::vector<int> ends;
    std::vector<int> previous(indices.size(), content::none);
    std::vector<bool> isOut(indices.size());
    for (int position = 0; position < std::ssize(indices); ++position) {
        if (indices[position] == content::none)
            continue;
        isOut[position] = true;
        const auto end = std::ranges::lower_bound(ends, indices[position], {}, [&](int at) { return indices[at]; });
        if (end != ends.begin())
            previous[position] = *std::prev(end);
        if (end == ends.end())
            ends.push_back(position);
        else
            *end = position;
    }
    for (int kept = ends.empty() ? content::none : ends.back(); kept != content::none; kept = previous[kept])
        isOut[kept] = false;
    return isOut;
}

} // namespace espalier::diff

#include "model/yaml/splicer.h"

#include "model/yaml/emit.h"
#include "model/yaml/lines.h"
#include "model/yaml/tree_builder.h"

#include <algorithm>

namespace espalier::yaml {
namespace {

using content::Member;
using content::Value;

/// For each item of `part`, its position in `all`; none unless they all stand there in that order.
std::optional<std::vector<int>> positionsWithin(std::span<const Value> part, std::span<const Value> all)
{
    std::vector<int> positions;
    for (int index = 0; index < std::ssize(all) && positions.size() < part.size(); ++index) {
        if (all[index] == part[positions.size()])
            positions.push_back(index);
    }
    return positions.size() == part.size() ? std::optional(positions) : std::nullopt;
}

/// `|` and lines at that indentation; none if a block scalar cannot hold the text exactly.
std::optional<std::string> asBlockScalar(std::string_view text, int indent, std::string_view headerComment)
{
    const bool endsLine = text.ends_with('\n');
    text.remove_suffix(endsLine ? 1 : 0);
    if (text.empty() || !isPrintable(text) || text.front() == ' ' || text.front() == '\n' || text.back() == '\n' ||
        text.back() == ' ')
        return std::nullopt;
    std::string spelled = std::string(endsLine ? "|" : "|-").append(headerComment);
    for (std::size_t start = 0; start < text.size(); start = nextLine(text, start)) {
        const std::string_view line = text.substr(start, lineEnd(text, start) - start);
        spelled.append("\n").append(line.empty() ? 0 : indent, ' ').append(line);
    }
    return spelled;
}

} // namespace

std::optional<std::string> spliced(std::string_view text, std::vector<Splice> splices)
{
    const std::size_t firstBreak = lineEnd(text, 0);
    const std::string_view lineBreak =
        firstBreak == text.size() ? "\n" : text.substr(firstBreak, nextLine(text, 0) - firstBreak);
    std::ranges::stable_sort(splices, {}, [](const Splice& splice) { return std::pair(splice.begin, splice.end); });
    std::string result;
    result.reserve(text.size() + 256);
    std::size_t position = 0;
    for (const Splice& splice : splices) {
        if (splice.begin < position)
            return std::nullopt;
        result += text.substr(position, splice.begin - position);
        for (const char& byte : splice.text)
            result += byte == '\n' ? lineBreak : std::string_view(&byte, 1);
        position = splice.end;
    }
    return result.append(text.substr(position));
}

void Splicer::touch(const Node& node)
{
    if (node.type != Node::Type::Alias)
        m_staleAnchors.insert(node.anchor);
}

void Splicer::change(const Node& node, const Node& parent, const Value& wanted)
{
    if (node.value == wanted)
        return;
    touch(node);
    if (!canRearrange(node, wanted))
        replace(node, parent, wanted);
    else if (node.type == Node::Type::Map)
        changeMap(node, wanted);
    else
        changeList(node, wanted);
}

bool Splicer::canRearrange(const Node& node, const Value& wanted) const
{
    const bool isMap = node.type == Node::Type::Map;
    if (isMap ? !wanted.isMap() : node.type != Node::Type::List || !wanted.isList())
        return false;
    if (!node.isBlock())
        return m_text[skipProperties(m_text, node.begin)] == (isMap ? '{' : '[');
    return isMap ? !wanted.members().empty()
                 : !wanted.items().empty() && startsLine(m_text, node.children.front().lead);
}

void Splicer::changeList(const Node& list, const Value& wanted)
{
    const auto old = list.value.items();
    const auto items = wanted.items();
    Plan plan;
    if (const auto kept = positionsWithin(items, old)) {
        for (int index = 0; index < std::ssize(old); ++index) {
            if (!std::ranges::binary_search(*kept, index))
                plan.removed.insert(index);
        }
    } else if (const auto moved = positionsWithin(old, items)) {
        for (int index = 0; index < std::ssize(items); ++index) {
            if (!std::ranges::binary_search(*moved, index))
                plan.inserted.push_back({index - static_cast<int>(plan.inserted.size()), items[index]});
        }
    } else {
        for (int index = 0; index < std::max(std::ssize(old), std::ssize(items)); ++index) {
            if (index >= std::ssize(items))
                plan.removed.insert(index);
            else if (index >= std::ssize(old))
                plan.inserted.push_back({static_cast<int>(old.size()), items[index]});
            else
                change(list.children[index], list, items[index]);
        }
    }
    rearrange(list, plan);
}

void Splicer::changeMap(const Node& map, const Value& wanted)
{
    const auto byKey = [](std::span<const Member> members) {
        std::map<std::string_view, const Value*> values;
        for (const Member& member : members)
            values.emplace(member.key, &member.value);
        return values;
    };
    const auto old = byKey(map.value.members());
    const auto all = byKey(wanted.members());
    auto unwritten = all;
    const auto isDropped = [&](const Member& member) { return !all.contains(member.key); };

    Plan plan;
    for (int index = 0; index < itemCount(map); ++index) {
        const Node& key = map.children[2 * index];
        const Node& value = itemOf(map, index);
        const auto member = unwritten.find(key.value.text());
        const Member* atSamePlace = index < std::ssize(wanted.members()) ? &wanted.members()[index] : nullptr;
        if (key.isMergeKey()) {
            // The one way to be rid of a merged key is to write the others out.
            std::vector<Member> merged = mergedMembers(value.value);
            if (std::erase_if(merged, isDropped) > 0)
                replace(value, map, Value::ofMap(std::move(merged)));
        } else if (member != unwritten.end()) {
            change(value, map, *member->second);
            unwritten.erase(member);
        } else if (all.contains(key.value.text())) {
            continue; // given twice, and the first counts
        } else if (atSamePlace && !old.contains(atSamePlace->key) && atSamePlace->value == value.value) {
            renameKey(key, atSamePlace->key);
            unwritten.erase(atSamePlace->key);
        } else {
            plan.removed.insert(index);
        }
    }
    for (const Member& member : wanted.members()) {
        const auto merged = old.find(member.key);
        if (unwritten.contains(member.key) && (merged == old.end() || *merged->second != member.value))
            plan.inserted.push_back({itemCount(map), Value::ofMap({member})});
    }
    rearrange(map, plan);
}

void Splicer::renameKey(const Node& key, const std::string& name)
{
    touch(key);
    m_gone.insert(&key);
    m_splices.push_back({key.begin, key.end, emitFlow(Value::ofText(name))});
}

void Splicer::rearrange(const Node& collection, const Plan& plan)
{
    if (plan.removed.empty() && plan.inserted.empty())
        return;
    touch(collection);
    if (collection.isBlock())
        rearrangeBlock(collection, plan);
    else
        rearrangeFlow(collection, plan);
}

std::string Splicer::spell(const Node& old, const Node& parent, const Value& wanted) const
{
    if (wanted.type() == Value::Type::Text && (old.style == Style::SingleQuoted || old.style == Style::DoubleQuoted))
        return emitQuoted(wanted.text(), old.style == Style::SingleQuoted ? '\'' : '"');
    return parent.isBlock() ? emitInline(wanted) : emitFlow(wanted);
}

std::size_t Splicer::afterIndicator(const Node& node, const Node& parent) const
{
    return parent.type == Node::Type::Map ? nextToken(m_text, (&node - 1)->end) + 1 : node.lead + 1;
}

void Splicer::replace(const Node& node, const Node& parent, const Value& wanted)
{
    // A block may stand no deeper than its key, which nothing else may; so it gives way from the colon on.
    const std::size_t begin = node.isBlock() ? afterIndicator(node, parent) : node.begin;
    std::vector<std::string_view> comments;
    std::size_t position = begin;
    discard(node, position, comments);

    if (node.style == Style::BlockScalar && wanted.type() == Value::Type::Text && node.end < m_text.size()) {
        const std::size_t firstText = m_text.find_first_not_of(" \r\n", nextLine(m_text, node.begin));
        const std::string comment = comments.empty() ? "" : ' ' + joined(comments, 0);
        if (auto block = firstText < node.end && !node.value.text().starts_with(' ')
                             ? asBlockScalar(wanted.text(), columnOf(m_text, firstText), comment)
                             : std::nullopt)
            return m_splices.push_back({begin, node.end, std::move(*block)});
    }

    std::string text = spell(node, parent, wanted);
    if (node.isBlock() || node.begin == node.end || m_text[begin - 1] == ':')
        text.insert(0, m_text[begin - 1] == ':' || parent.type == Node::Type::List ? " " : ": ");
    if (!comments.empty()) {
        const int indent = indentOf(m_text, node.lead);
        text += ' ' + joined(comments, indent);
        if (skipSpaces(m_text, node.end) != lineEnd(m_text, node.end))
            text.append("\n").append(indent + 1, ' ');
    }
    m_splices.push_back({begin, node.end, std::move(text)});
}

void Splicer::unshare(const Node& root)
{
    if (!root.usesAnchors || m_gone.contains(&root))
        return;
    if (root.type == Node::Type::Alias && m_staleAnchors.contains(root.anchor))
        m_splices.push_back({root.begin, root.end, emitFlow(root.value)});
    for (const Node& child : root.children)
        unshare(child);
}

void Splicer::quoteNeighbours(const Node& node, const Node& parent)
{
    if (m_gone.contains(&node))
        return;
    for (const Node& child : node.children)
        quoteNeighbours(child, node);
    if (node.style != Style::BlockScalar)
        return;
    const std::size_t next = nextToken(m_text, node.end);
    if (std::ranges::none_of(m_splices,
                             [&](const Splice& splice) { return splice.begin >= node.end && splice.begin <= next; }))
        return;
    std::vector<std::string_view> comments;
    std::size_t position = node.begin;
    discard(node, position, comments);
    const std::string comment = comments.empty() ? "" : ' ' + joined(comments, 0);
    // Ahead of the others, since an insertion at its end must follow it.
    m_splices.insert(m_splices.begin(), {node.begin, node.end, spell(node, parent, node.value) + comment});
}

const Node& Splicer::itemOf(const Node& collection, int index)
{
    return collection.children[collection.type == Node::Type::Map ? 2 * index + 1 : index];
}

int Splicer::itemCount(const Node& collection)
{
    return static_cast<int>(collection.children.size()) / (collection.type == Node::Type::Map ? 2 : 1);
}

void Splicer::collectComments(std::size_t& position, std::size_t end, std::vector<std::string_view>& comments) const
{
    for (; position < end; ++position) {
        if (m_text[position] == '#') {
            comments.push_back(m_text.substr(position, lineEnd(m_text, position) - position));
            position += comments.back().size() - 1;
        }
    }
}

void Splicer::discard(const Node& node, std::size_t& position, std::vector<std::string_view>& comments)
{
    touch(node);
    m_gone.insert(&node);
    if (node.type == Node::Type::Scalar) {
        // A # in a scalar is text, but for one on the first line of a block scalar.
        const std::size_t content = std::min(skipProperties(m_text, node.begin), node.end);
        collectComments(position, node.style == Style::BlockScalar ? lineEnd(m_text, content) : content, comments);
        position = std::max(position, node.end);
    }
    for (const Node& child : node.children)
        discard(child, position, comments);
    collectComments(position, node.end, comments);
}

std::vector<std::string_view> Splicer::discardItem(const Node& collection, int index, std::size_t end, const Plan& plan)
{
    const Node& item = itemOf(collection, index);
    std::vector<std::string_view> comments;
    std::size_t position = item.lead;
    if (collection.type == Node::Type::Map)
        discard(collection.children[2 * index], position, comments);
    discard(item, position, comments);
    collectComments(position, end, comments);
    return plan.dropComments ? std::vector<std::string_view>() : comments;
}

std::string Splicer::joined(std::span<const std::string_view> comments, int indent)
{
    std::string text;
    for (const std::string_view comment : comments)
        text.append(text.empty() ? "" : '\n' + std::string(indent, ' ')).append(comment);
    return text;
}

} // namespace espalier::yaml

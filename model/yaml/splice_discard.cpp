#include "model/yaml/lines.h"
#include "model/yaml/splicer.h"

#include <algorithm>

namespace espalier::yaml {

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
    const Node& item = collection.item(index);
    std::vector<std::string_view> comments;
    std::size_t position = item.lead;
    if (collection.type == Node::Type::Map)
        discard(collection.key(index), position, comments);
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

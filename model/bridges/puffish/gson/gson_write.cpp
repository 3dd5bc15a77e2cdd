#include "model/bridges/puffish/gson/gson.h"
#include "model/content/value_json.h"

#include <algorithm>
#include <map>

namespace espalier::bridges::puffish {

using content::Value;

namespace {

class JsonRewriter {
public:
    explicit JsonRewriter(const JsonFile& file)
        : m_text(file.text), m_lineEnd(m_text.find("\r\n") == std::string_view::npos ? "\n" : "\r\n")
    {
        if (!file.root.children.empty())
            m_indent = marginOf(file.root.children.front()).value_or(m_indent);
    }

    std::string write(const JsonNode& root, const Value& value) &&
    {
        m_out = between(0, root.begin);
        addValue(root, value, {});
        return m_out.append(m_text.substr(root.end));
    }

private:
    /// What becomes of an object's or an array's children.
    struct Changes {
        std::vector<std::pair<const JsonNode*, Value>> kept;
        std::vector<content::Member> added;
    };

    std::string_view between(std::size_t begin, std::size_t end) const { return m_text.substr(begin, end - begin); }

    /// None unless it starts a line.
    std::optional<std::string_view> marginOf(const JsonNode& node) const
    {
        const std::string_view lead = between(node.lead, node.begin);
        const std::size_t lineEnd = lead.find('\n');
        if (lineEnd == std::string_view::npos)
            return std::nullopt;
        const std::string_view line =
            lead.substr(lead.find_last_of('\n', lead.find_first_not_of(" \t\r\n", lineEnd)) + 1);
        return line.substr(0, line.find_first_not_of(" \t"));
    }

    void addNew(const Value& value, std::string_view margin, bool onOneLine)
    {
        bool isInMargin = false;
        for (const char byte : content::toJsonText(value, onOneLine ? -1 : 1)) {
            if (byte == '\n')
                m_out.append(m_lineEnd).append(margin);
            else if (byte == ' ' && isInMargin)
                m_out += m_indent;
            else
                m_out += byte;
            isInMargin = byte == '\n' || (isInMargin && byte == ' ');
        }
    }

    static Changes changesToObject(const JsonNode& node, const Value& value)
    {
        std::map<std::string_view, const Value*> wanted;
        for (const content::Member& member : value.members())
            wanted[member.key] = &member.value;
        std::map<std::string_view, const JsonNode*> counting;
        for (const JsonNode& child : node.children)
            counting[child.key] = &child;
        Changes changes;
        for (const JsonNode& child : node.children) {
            if (const auto found = wanted.find(child.key); found != wanted.end())
                changes.kept.emplace_back(&child, counting[child.key] == &child ? *found->second : child.value);
        }
        std::ranges::copy_if(value.members(), std::back_inserter(changes.added),
                             [&](const content::Member& member) { return !counting.contains(member.key); });
        return changes;
    }

    static Changes changesToArray(const JsonNode& node, const Value& value)
    {
        Changes changes;
        std::span<const Value> rest = value.items();
        std::ptrdiff_t spare = std::ssize(node.children) - std::ssize(rest);
        for (const JsonNode& child : node.children) {
            if (spare > 0 && (rest.empty() || child.value != rest.front())) {
                --spare;
            } else {
                changes.kept.emplace_back(&child, rest.front());
                rest = rest.subspan(1);
            }
        }
        for (const Value& item : rest)
            changes.added.push_back({{}, item});
        return changes;
    }

    void addChildren(const JsonNode& node, const Value& value, std::string_view margin)
    {
        const Changes changes = value.isMap() ? changesToObject(node, value) : changesToArray(node, value);
        const JsonNode& last = node.children.back();
        std::string separator(between(node.begin, node.begin + 1));
        for (const auto& [child, wanted] : changes.kept) {
            m_out.append(separator).append(between(child->lead, child->begin));
            addValue(*child, wanted, marginOf(*child).value_or(margin));
            separator = child == &last ? "," : between(child->end, child->stop + 1);
        }
        const std::optional<std::string_view> inner = marginOf(last);
        const bool isTerse = !inner || (!last.children.empty() && !marginOf(last.children.front()));
        for (const content::Member& member : changes.added) {
            m_out.append(separator).append(inner ? m_lineEnd : " ").append(inner.value_or(""));
            if (value.isMap())
                m_out += content::toJsonText(Value::ofText(member.key)) + ": ";
            addNew(member.value, inner.value_or(""), isTerse);
            separator = ",";
        }
        m_out += between(last.end, node.end);
    }

    void addValue(const JsonNode& node, const Value& value, std::string_view margin)
    {
        const bool hasChildren = value.isList() ? !value.items().empty() : !value.members().empty();
        if (node.value == value)
            m_out += between(node.begin, node.end);
        else if (hasChildren && !node.children.empty() && node.value.type() == value.type())
            addChildren(node, value, margin);
        else
            addNew(value, margin, false);
    }

    std::string_view m_text;
    std::string_view m_lineEnd;
    std::string_view m_indent = "  ";
    std::string m_out;
};

} // namespace

std::string rewritten(const JsonFile& file, const Value& value)
{
    return JsonRewriter(file).write(file.root, value);
}

} // namespace espalier::bridges::puffish

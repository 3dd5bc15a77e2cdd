#include "model/bridges/puffish/export/revised_connections.h"

#include <fmt/core.h>

#include <algorithm>

namespace espalier::bridges::puffish {

using content::Value;

namespace {

Value pairOf(const Arc& arc)
{
    return Value::ofList({Value::ofText(arc.first), Value::ofText(arc.second)});
}

Value pairListOf(std::span<const Arc> arcs)
{
    std::vector<Value> pairs(arcs.size());
    std::ranges::transform(arcs, pairs.begin(), pairOf);
    return Value::ofList(std::move(pairs));
}

Arc reversed(const Arc& arc)
{
    return {arc.second, arc.first};
}

Arcs bothWays(std::span<const Arc> pairs)
{
    Arcs arcs(pairs.begin(), pairs.end());
    for (const Arc& pair : pairs)
        arcs.insert(reversed(pair));
    return arcs;
}

class ConnectionReviser {
public:
    ConnectionReviser(const CategoryFiles& files, const BuiltTree& tree)
        : m_files(files), m_tree(tree), m_json(files.connections.value())
    {
        for (const BuiltNode& node : tree.nodes)
            m_present.insert(node.id);
    }

    Value revise() &&
    {
        Arcs normal = bothWays(m_tree.twoWay);
        normal.insert(m_tree.oneWay.begin(), m_tree.oneWay.end());
        reviseGroup("normal", normal);
        Arcs exclusive = bothWays(m_tree.exclusive);
        std::ranges::copy_if(m_files.otherExclusions, std::inserter(exclusive, exclusive.end()),
                             [&](const Arc& arc) { return !isDeleted(arc.first) && !isDeleted(arc.second); });
        reviseGroup("exclusive", exclusive);
        return std::move(m_json);
    }

private:
    bool isDeleted(const std::string& id) const { return m_files.nodeIndex.contains(id) && !m_present.contains(id); }

    /// One that never was a link stays too, until a skill at its end is deleted.
    bool stays(const Arc& arc, bool isTwoWay, const Arcs& wanted) const
    {
        const auto isKnown = [&](const std::string& id) {
            return m_files.nodeIndex.contains(id) || m_present.contains(id);
        };
        if (arc.first == arc.second || !isKnown(arc.first) || !isKnown(arc.second))
            return !isDeleted(arc.first) && !isDeleted(arc.second);
        return wanted.contains(arc) && (!isTwoWay || wanted.contains(reversed(arc)));
    }

    void reviseGroup(std::string_view group, const Arcs& wanted)
    {
        Arcs missing = wanted;
        std::map<bool, std::vector<Value>> lists; // by whether they hold both ways
        for (const bool isTwoWay : {true, false}) {
            for (const Value& connection : connectionsIn(m_json, group, isTwoWay)) {
                const std::optional<Arc> arc = arcOf(connection);
                if (!arc || stays(*arc, isTwoWay, wanted))
                    lists[isTwoWay].push_back(connection);
                if (arc && stays(*arc, isTwoWay, wanted)) {
                    missing.erase(*arc);
                    missing.erase(isTwoWay ? reversed(*arc) : *arc);
                }
            }
        }
        while (!missing.empty()) {
            const Arc arc = missing.extract(missing.begin()).value();
            lists[missing.erase(reversed(arc)) > 0].push_back(pairOf(arc));
        }
        for (const bool isTwoWay : {true, false}) {
            if (!std::ranges::equal(lists[isTwoWay], connectionsIn(m_json, group, isTwoWay)))
                setList(group, isTwoWay, Value::ofList(std::move(lists[isTwoWay])));
        }
    }

    void setList(std::string_view group, bool isTwoWay, const Value& list)
    {
        if (m_json.isList() && group == "normal" && isTwoWay) {
            m_json = list;
            return;
        }
        if (m_json.isList())
            m_json = Value().withAt("normal.bidirectional", m_json);
        m_json = m_json.withAt(fmt::format("{}.{}", group, isTwoWay ? "bidirectional" : "unidirectional"), list);
    }

    const CategoryFiles& m_files;
    const BuiltTree& m_tree;
    Value m_json;
    std::set<std::string_view> m_present;
};

} // namespace

Value connectionsOf(const BuiltTree& tree)
{
    return Value()
        .withAt("normal.unidirectional", pairListOf(tree.oneWay))
        .withAt("normal.bidirectional", tree.twoWay.empty() ? Value() : pairListOf(tree.twoWay))
        .withAt("exclusive.bidirectional", pairListOf(tree.exclusive));
}

Value revisedConnections(const CategoryFiles& files, const BuiltTree& tree)
{
    return ConnectionReviser(files, tree).revise();
}

} // namespace espalier::bridges::puffish

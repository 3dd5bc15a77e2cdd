#include "editor/panels/editors/record_shape.h"

#include "editor/models/fields/candidate_model.h"
#include "editor/models/fields/field_groups.h"
#include "model/edit/fields/field_edits.h"

#include <QCoreApplication>

#include <algorithm>

namespace espalier::editor {
namespace {

using content::FieldType;
using content::Member;
using content::Value;
using Records = RecordShape::Records;

Value recordWith(std::string_view key, const Value& value)
{
    return Value::ofMap({}).with(key, value);
}

Value listOrNothing(Records items)
{
    return items.empty() ? Value() : Value::ofList(std::move(items));
}

/// A record that has only that key is written as its value.
Value shortened(const Value& record, std::string_view key)
{
    return record.members().size() == 1 && !record[key].isNothing() ? record[key] : record;
}

Value lengthened(const Value& item, std::string_view key)
{
    return item.isMap() ? item : recordWith(key, item);
}

/// A list with an item for each record.
RecordShape listShape(std::vector<RecordColumn> columns)
{
    const std::string first = columns.front().key;
    return {std::move(columns),
            [first](const Value& value) {
                Records records;
                for (const Value& item : value.items())
                    records.push_back(lengthened(item, first));
                return records;
            },
            [first](Records records) {
                std::erase_if(records, [&](const Value& record) { return record[first].isNothing(); });
                for (Value& record : records)
                    record = shortened(record, first);
                return listOrNothing(std::move(records));
            }};
}

/// A list of items whose ids are made from their names.
RecordShape namedListShape(std::vector<RecordColumn> columns)
{
    RecordShape shape = listShape(std::move(columns));
    shape.isOrdered = true;
    shape.fromRecords = [](Records records) {
        records = edit::withTierIds(std::move(records));
        std::erase_if(records, [](const Value& record) { return record["id"].isNothing(); });
        return listOrNothing(std::move(records));
    };
    return shape;
}

/// A map whose keys are in the first column. A value that is no map is in the second.
RecordShape mapShape(std::vector<RecordColumn> columns)
{
    const std::string first = columns[0].key;
    const std::string second = columns[1].key;
    return {std::move(columns),
            [=](const Value& value) {
                Records records;
                for (const Member& member : value.members())
                    records.push_back(lengthened(member.value, second).with(first, Value::ofText(member.key)));
                return records;
            },
            [=](const Records& records) {
                std::vector<Member> members;
                for (const Value& record : records) {
                    if (!record[first].isNothing() && record.members().size() > 1)
                        members.push_back({record[first].text(), shortened(record.with(first, {}), second)});
                }
                return members.empty() ? Value() : Value::ofMap(std::move(members));
            }};
}

/// A count by tag stands in the columns of the skill and its rank, and an alternative has a row for each skill.
Records linkRecords(const Value& value)
{
    Records records;
    for (const Value& alternative : value.items()) {
        for (const Value& link : alternative.items()) {
            const Value record =
                link["tag"].isNothing()
                    ? lengthened(link, "skill")
                    : recordWith("skill", Value::ofText(tagSign + link["tag"].text())).with("rank", link["count"]);
            const bool isFirst = &link == alternative.items().data();
            records.push_back(record.with("joined", isFirst ? Value() : Value::ofBoolean(true)));
        }
    }
    return records;
}

Value linksOf(const Records& records)
{
    std::vector<Records> alternatives;
    for (const Value& record : records) {
        const std::string& id = record["skill"].text();
        if (id.empty())
            continue;
        if (alternatives.empty() || record["joined"].isNothing())
            alternatives.emplace_back();
        const Value count = record["rank"].isNothing() ? Value::ofInteger(1) : record["rank"];
        alternatives.back().push_back(id.starts_with(tagSign)
                                          ? recordWith("tag", Value::ofText(id.substr(1))).with("count", count)
                                          : shortened(record.with("joined", {}), "skill"));
    }
    Records items;
    for (Records& links : alternatives)
        items.push_back(links.size() == 1 ? links.front() : Value::ofList(std::move(links)));
    return listOrNothing(std::move(items));
}

/// Ranks of one skill that are taken in a row share a record.
Records takeRecords(const Value& value)
{
    Records records;
    for (const Value& take : value.items()) {
        if (records.empty() || records.back()["skill"] != take)
            records.push_back(recordWith("skill", take));
        records.back() =
            records.back().with("ranks", Value::ofInteger(records.back()["ranks"].toInteger().value_or(0) + 1));
    }
    return records;
}

Value takesOf(const Records& records)
{
    Records takes;
    for (const Value& record : records) {
        if (!record["skill"].isNothing())
            takes.insert(takes.end(), record["ranks"].toInteger().value_or(1), record["skill"]);
    }
    return listOrNothing(std::move(takes));
}

class RecordShapes {
    Q_DECLARE_TR_FUNCTIONS(RecordShapes)
    using Type = RecordColumn::Type;

public:
    explicit RecordShapes(const FieldContext& context) : m_context(context) {}

    RecordShape shape() const
    {
        const RecordColumn stat{"stat", Type::Id, tr("Stat"), tr("Add a stat…")};
        switch (m_context.field->type) {
        case FieldType::Prerequisites:
            return prerequisites();
        case FieldType::Parts:
            return parts();
        case FieldType::Tiers:
            return namedListShape({{"name", Type::Text, tr("Tier"), tr("Add a tier…")},
                                   idColumn(),
                                   {"min_spent", Type::Number, tr("Min. spent"), {}, 0, Value::ofInteger(0)},
                                   {"needs", Type::Form, tr("Needs")}});
        case FieldType::Options:
            return options();
        case FieldType::CastModes:
            return namedListShape({{"name", Type::Text, tr("Cast mode"), tr("Add a cast button…")},
                                   idColumn(),
                                   {"key", Type::Key, tr("Key"), tr("Press a key")}});
        case FieldType::Needs:
            return needs();
        case FieldType::Cost:
            return cost();
        case FieldType::Effects:
            return mapShape({stat,
                             {"add", Type::Amount, tr("Add"), tr("2, or 1, 2, 4")},
                             {"percent", Type::Amount, tr("Percent")},
                             {"times", Type::Amount, tr("Times")}});
        case FieldType::Expectations:
            return mapShape({stat, {"value", Type::Text, tr("Must be"), tr("12, or >= 12")}});
        case FieldType::Takes:
            return {.columns = {{"skill", Type::Id, tr("Skill"), tr("Take a skill…")},
                                {"ranks", Type::Number, tr("Ranks"), {}, 1, Value::ofInteger(1)}},
                    .toRecords = takeRecords,
                    .fromRecords = takesOf,
                    .isOrdered = true};
        case FieldType::Pin:
            return pin();
        case FieldType::Dependencies:
            return listShape({{"id", Type::Word, tr("Mod"), tr("Add a mod's id…")},
                              {"version", Type::Text, tr("Version"), tr("Any, or such as >=1.1")}});
        default:
            return {};
        }
    }

private:
    static RecordColumn idColumn() { return {"id", Type::Text, tr("Id"), tr("From the name")}; }

    /// Whether it holds for the discipline of any of the edited skills.
    bool anyDiscipline(const auto& holds) const
    {
        return m_context.slot.kind == content::Kind::Skill &&
               std::ranges::any_of(m_context.slot.entries, [&](int skill) {
                   const int discipline = m_context.content->skills[skill].discipline;
                   return discipline != content::none && holds(m_context.content->disciplines[discipline]);
               });
    }

    RecordShape prerequisites() const
    {
        const bool isChoice = m_context.field->name != "requires";
        RecordColumn skill{"skill", Type::Id, tr("Skill"), tr("Add a skill…")};
        RecordColumn rank{"rank", Type::Number, tr("At rank"), {}, 1, Value::ofInteger(1)};
        if (anyDiscipline([](const content::Discipline& one) { return one.linkRank == content::LinkRank::Max; }))
            rank = {rank.key, rank.type, rank.title, tr("Top"), 0, Value::ofInteger(0)};
        if (!isChoice && !m_context.content->tags.empty()) {
            skill.title = tr("Skill or tag");
            skill.hint = tr("Add a skill or a tag…");
            rank.title = tr("Rank or count");
        }
        RecordShape shape{
            {skill, rank, {"draw", Type::Flag, tr("No arrow"), {}, 0, Value::ofText("badge")}}, linkRecords, linksOf};
        if (isChoice)
            shape.columns.push_back({"joined", Type::Flag, tr("With the row above"), {}, 0, Value::ofBoolean(true)});
        shape.isOrdered = isChoice;
        return shape;
    }

    static RecordShape parts()
    {
        RecordShape shape =
            listShape({{"any", Type::Ids, tr("Each part: an element, or any of several"), tr("Add a part…")}});
        shape.isOrdered = true;
        return shape;
    }

    RecordShape options() const
    {
        std::vector<RecordColumn> columns{{"name", Type::Text, tr("Option"), tr("Add an option…")},
                                          idColumn(),
                                          {"icon", Type::Icon, tr("Icon")},
                                          {"description", Type::Text, tr("Description")},
                                          {"effects", Type::Form, tr("Effects")}};
        if (hasSpells(*m_context.content))
            columns.push_back({"unlocks", Type::Ids, tr("Unlocks")});
        columns.push_back({"data", Type::Typed, tr("Game data"), tr("range: 5")});
        return namedListShape(std::move(columns));
    }

    RecordShape needs() const
    {
        const bool isSupply = m_context.field->name == "have";
        RecordColumn least{"least", Type::Number, isSupply ? tr("Amount") : tr("At least")};
        if (m_context.field->byRank)
            least = {least.key, Type::Amount, least.title, tr("1, or 5, 10, 15"), 0, Value::ofInteger(1)};
        return mapShape({{"counter", Type::Word, isSupply ? tr("Pool or counter") : tr("Counter"),
                          isSupply ? tr("Add one, such as points…") : tr("Add one, such as level…")},
                         least});
    }

    /// A cost from the discipline's own pool alone is written without the pool.
    RecordShape cost() const
    {
        const RecordShape byPool =
            mapShape({{"pool", Type::Word, tr("Pool"), tr("Add one, such as gold…")},
                      {"amount", Type::Amount, tr("Cost"), tr("1, or 1, 2, 3"), 0, Value::ofInteger(1)}});
        const int discipline = m_context.content->skills[m_context.slot.entries.front()].discipline;
        const std::string own =
            discipline == content::none ? content::Discipline().pool : m_context.content->disciplines[discipline].pool;
        const bool isShared = !anyDiscipline([&](const content::Discipline& one) { return one.pool != own; });
        return {byPool.columns, [=](const Value& value) { return byPool.toRecords(lengthened(value, own)); },
                [=](Records records) {
                    const Value map = byPool.fromRecords(std::move(records));
                    return isShared ? shortened(map, own) : map;
                }};
    }

    RecordShape pin() const
    {
        const auto asRecord = [](const Value& value) { return value.isMap() ? Records{value} : Records(); };
        if (anyDiscipline([](const content::Discipline& one) { return one.shape == Shape::Web; })) {
            const auto centreOf = [](const Records& records) {
                const Value& typed = records.front();
                const auto orZero = [&](const char* key) {
                    return Member{key, typed[key].isNothing() ? Value::ofInteger(0) : typed[key]};
                };
                const bool isBlank = typed["x"].isNothing() && typed["y"].isNothing();
                return isBlank ? Value() : Value::ofMap({orZero("x"), orZero("y")});
            };
            return {
                {{"x", Type::Typed, tr("X"), tr("Not pinned")}, {"y", Type::Typed, tr("Y")}}, asRecord, centreOf, true};
        }
        const auto slotOf = [](const Records& records) {
            const Value& typed = records.front();
            return typed["slot"].isNothing() ? Value() : recordWith("slot", typed["slot"]).with("row", typed["row"]);
        };
        return {{{"slot", Type::Number, tr("Slot"), tr("Not pinned"), -1, Value::ofInteger(-1)},
                 {"row", Type::Number, tr("Row"), tr("Any"), -1, Value::ofInteger(-1)}},
                asRecord,
                slotOf,
                true};
    }

    const FieldContext& m_context;
};

} // namespace

RecordShape RecordShape::of(const FieldContext& context)
{
    return context.slot.path.size() > context.field->name.size() ? RecordShape() : RecordShapes(context).shape();
}

} // namespace espalier::editor

#include "model/bridges/csv/csv.h"
#include "model/bridges/csv/delimited/delimited.h"
#include "model/bridges/csv/rows/data_cells.h"
#include "model/bridges/losses.h"
#include "model/content/fields/fields.h"
#include "model/content/text.h"
#include "model/edit/fields/field_text.h"
#include "model/edit/writing/id_walk.h"

#include <algorithm>
#include <numeric>

namespace espalier::bridges {

using content::Kind;

namespace {

bool isColumn(const content::Content& content, const content::Field& field)
{
    const std::string_view name = field.name;
    if (name == "id" || name == "discipline" || name == "name" || name == "requires")
        return true;
    // Values inherited through `like` are written out. `unlocks` names elements and spells, which a sheet lacks.
    if (name == "like" || name == "unlocks" || name == "data")
        return false;
    return std::ranges::any_of(content.skills,
                               [&](const content::Skill& skill) { return content::hasField(skill, field); });
}

std::vector<std::string> dataKeysOf(const content::Content& content)
{
    std::vector<std::string> keys;
    for (const content::Skill& skill : content.skills) {
        for (const content::Member& member : skill.data.members())
            keys.push_back(member.key);
    }
    std::ranges::sort(keys);
    keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
    return keys;
}

/// By discipline and tier, because an import takes the order of both from the rows.
std::vector<int> rowOrder(const content::Content& content)
{
    std::vector<int> order(content.skills.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](int index) {
        return std::array{content.skills[index].discipline, content.skills[index].tier, index};
    });
    return order;
}

std::string fieldCell(const content::Content& content, int index, std::string_view field, std::string_view bareMod)
{
    const content::Skill& skill = content.skills[index];
    if (field == "id" && content::modPart(skill.id) == bareMod)
        return std::string(content::localPart(skill.id));
    const content::Value value =
        edit::withEachId(*findField(Kind::Skill, field), fieldValue(content, Kind::Skill, index, field),
                         [](const edit::WrittenId& one) { return one.maybeSpell ? content::Value() : one.id; });
    return edit::toFieldText(Kind::Skill, field, value, bareMod);
}

std::vector<std::string> csvLosses(const content::Content& content)
{
    Losses losses(content);
    losses.addAllButSkillTrees();
    losses.addFieldsBut(Kind::Discipline, {"id"});
    losses.addFieldsBut(Kind::Tag, {"id"});
    losses.addFieldsBut(Kind::Stat, {"id"});
    losses.addIconFiles();
    for (const content::Skill& skill : content.skills) {
        const auto unlocksNothing = [](const content::Option& option) { return option.unlocks.empty(); };
        if (!skill.unlocks.empty() || !std::ranges::all_of(skill.options, unlocksNothing))
            losses.add("'unlocks' of skills is left out", skill.id);
    }
    return losses.notes();
}

} // namespace

Result<Exported> writeCsv(const pack::Shipment& shipment, std::string_view stem)
{
    const content::Content& content = shipment.content;
    Cells fieldNames;
    for (const content::Field& field : content::fieldsOf(Kind::Skill)) {
        if (isColumn(content, field))
            fieldNames.emplace_back(field.name);
    }
    const std::vector<std::string> dataKeys = dataKeysOf(content);
    const std::string_view bareMod = content.skills.empty() ? "" : content::modPart(content.skills.front().id);

    RowWriter writer(',', "\n");
    for (const std::string& name : fieldNames)
        writer.add(name);
    for (const std::string& key : dataKeys)
        writer.add("data." + key);
    writer.endRow();
    for (const int index : rowOrder(content)) {
        for (const std::string& name : fieldNames)
            writer.addVerbatim(fieldCell(content, index, name, bareMod));
        const std::span<const content::Member> data = content.skills[index].data.members();
        for (const std::string& key : dataKeys) {
            const auto member = std::ranges::find(data, key, &content::Member::key);
            addDataCell(writer, member == data.end() ? content::Value() : member->value);
        }
        writer.endRow();
    }
    // Excel takes a file for UTF-8 only if it starts with a byte order mark.
    return Exported{{{std::string(stem) + ".csv", "\xEF\xBB\xBF" + writer.text()}}, csvLosses(content)};
}

} // namespace espalier::bridges

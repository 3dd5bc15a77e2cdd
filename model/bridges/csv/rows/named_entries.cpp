#include "model/bridges/csv/rows/named_entries.h"

#include "model/bridges/csv/rows/row_ids.h"
#include "model/content/text.h"
#include "model/edit/writing/id_walk.h"

#include <set>

namespace espalier::bridges {

using content::Value;

Value namedEntry(const std::string& id, std::string_view words)
{
    const bool isName = !words.empty() && words != id && !words.ends_with(':' + id);
    return Value().with("id", Value::ofText(id)).with("name", isName ? Value::ofText(std::string(words)) : Value());
}

std::vector<Value> makeNamedEntries(content::Kind kind, std::span<Value> skills, const KnownEntries& known)
{
    const auto changeEachId = [&](const auto& change) {
        const edit::IdChanger ofKind = [&](const edit::WrittenId& one) {
            return one.kind == kind ? change(one.id) : one.id;
        };
        for (Value& skill : skills) {
            const Value fields = skill;
            for (const content::Member& member : fields.members()) {
                const Value changed =
                    edit::withEachId(*findField(content::Kind::Skill, member.key), member.value, ofKind);
                if (changed != member.value)
                    skill = skill.with(member.key, changed);
            }
        }
    };
    std::vector<std::string> words;
    changeEachId([&](const Value& id) {
        words.push_back(id.text());
        return id;
    });
    std::vector<Label> labels;
    labels.reserve(words.size());
    for (const std::string& word : words)
        labels.push_back({word, {}, content::isId(content::localPart(word))});
    const std::vector<MadeId> ids = idsOfLabels(labels);

    std::vector<Value> entries;
    std::set<std::string_view> made;
    std::size_t next = 0;
    changeEachId([&](const Value& written) {
        const std::string& id = ids[next++].id;
        if (const int index = known.find(kind, written.text(), id); index != content::none)
            return Value::ofText(known.content().entry(kind, index).id);
        if (made.insert(id).second)
            entries.push_back(namedEntry(id, written.text()));
        return Value::ofText(id);
    });
    return entries;
}

} // namespace espalier::bridges

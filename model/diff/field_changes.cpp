#include "model/diff/field_changes.h"

#include "model/content/fields/codec.h"
#include "model/content/fields/key_paths.h"
#include "model/content/links/link_graph.h"
#include "model/content/merge/translations.h"
#include "model/content/text.h"
#include "model/diff/order.h"
#include "model/diff/value_changes.h"

#include <algorithm>
#include <map>

namespace espalier::diff {
namespace {

using content::Content;
using content::Field;
using content::FieldType;
using content::Kind;
using content::none;
using content::Value;

const LinkTraits* twoWayLinkOf(Kind kind, const Field& field)
{
    if (kind != Kind::Skill || field.type != FieldType::References)
        return nullptr;
    const auto traits = std::ranges::find(linkKinds, field.name, &LinkTraits::field);
    return traits != linkKinds.end() && traits->isTwoWay ? &*traits : nullptr;
}

/// As merged, but with the two-way links that either end writes, and the cast mode that goes without saying.
Value meaningOf(const Content& content, Kind kind, int index, const Field& field)
{
    if (const LinkTraits* traits = twoWayLinkOf(kind, field)) {
        const std::span<const content::Link> links = content.links->linksOfKind(index, traits->kind);
        std::vector<Value> partners;
        partners.reserve(links.size());
        for (const content::Link& link : links)
            partners.push_back(Value::ofText(content.skills[link.from].id));
        return Value::ofList(std::move(partners));
    }
    if (kind == Kind::Spell && field.name == "mode" && content.spells[index].modes.empty())
        return Value::ofText(std::string(content::mainModeWord));
    // Only a tier is worked out by fieldValue, which would have to look the field up again.
    return field.type == FieldType::Tier ? fieldValue(content, kind, index, field.name)
                                         : field.codec->write(content, field, content.entry(kind, index));
}

/// A pack declares a format that its mod need not, and that changes no meaning.
bool isCompared(Kind kind, const Field& field)
{
    return field.type != FieldType::Id && (kind != Kind::Mod || field.name != "format");
}

Value withoutId(const Value& aliases, std::string_view id)
{
    std::vector<Value> rest;
    std::ranges::copy_if(aliases.items(), std::back_inserter(rest), [id](const Value& alias) {
        return !content::equalIgnoringCase(alias.text(), content::localPart(id));
    });
    return Value::ofList(std::move(rest));
}

class FieldComparer {
public:
    FieldComparer(const Matching& matching, const Wording& wording, const EntryPair& pair)
        : m_matching(matching), m_kind(pair.kind), m_earlier(pair.earlier), m_later(pair.later),
          m_values(matching, wording)
    {
    }

    std::vector<FieldChange> run() &&
    {
        const bool isInBoth = m_earlier != none && m_later != none;
        for (const Field& field : fieldsOf(m_kind)) {
            if (isCompared(m_kind, field))
                isInBoth ? compareField(field) : listField(field);
        }
        if (isInBoth) {
            comparePictures();
            compareTranslations();
        }
        return std::move(m_values).changes();
    }

private:
    const content::Entry& earlierEntry() const { return m_matching.before().entry(m_kind, m_earlier); }
    const content::Entry& laterEntry() const { return m_matching.after().entry(m_kind, m_later); }

    Value earlierValue(const Field& field) const
    {
        return m_matching.withLaterIds(field, meaningOf(m_matching.before(), m_kind, m_earlier, field));
    }

    Value laterValue(const Field& field) const { return meaningOf(m_matching.after(), m_kind, m_later, field); }

    /// The name and the discipline are in the entry's headline.
    void listField(const Field& field)
    {
        const bool isAdded = m_earlier == none;
        if (field.name == "name" || field.name == "discipline" ||
            (!hasField(isAdded ? laterEntry() : earlierEntry(), field) && !twoWayLinkOf(m_kind, field)))
            return;
        const Value value = isAdded ? laterValue(field) : earlierValue(field);
        if (!value.items().empty())
            m_values.list(FieldPath::of(field), value, isAdded ? Change::Added : Change::Removed);
    }

    void compareField(const Field& field)
    {
        Value before = earlierValue(field);
        Value after = laterValue(field);
        if (before == after)
            return;
        // A rename says these already: a name that is only the id, and the former id among the aliases.
        if (earlierEntry().id != laterEntry().id) {
            if (field.name == "name" && !hasField(earlierEntry(), field) && !hasField(laterEntry(), field))
                return;
            if (field.name == "aliases") {
                before = withoutId(before, laterEntry().id);
                after = withoutId(after, earlierEntry().id);
            }
        }
        if (field.type == FieldType::Cost && before.isMap() != after.isMap()) {
            before = costByPool(m_matching.before(), m_matching.before().skills[m_earlier].discipline, before);
            after = costByPool(m_matching.after(), m_matching.after().skills[m_later].discipline, after);
        }
        m_values.compare(FieldPath::of(field), before, after,
                         itemsHaveOrder(m_matching.after(), m_kind, m_later, field));
    }

    void comparePictures()
    {
        comparePicture("icon", "icon", earlierEntry().icon, laterEntry().icon);
        if (m_kind != Kind::Skill)
            return;
        std::map<std::string_view, const content::Icon*> earlierIcons;
        for (const content::Option& option : m_matching.before().skills[m_earlier].options)
            earlierIcons.emplace(option.id, &option.icon);
        for (const content::Option& option : m_matching.after().skills[m_later].options) {
            if (const auto earlier = earlierIcons.find(option.id); earlier != earlierIcons.end())
                comparePicture("options." + option.id + ".icon", "option " + option.id + ", icon", *earlier->second,
                               option.icon);
        }
    }

    void comparePicture(const std::string& path, const std::string& label, const content::Icon& before,
                        const content::Icon& after)
    {
        if (after.path.empty() || before.path != after.path || m_matching.isSamePicture(before, after))
            return;
        const Value file = Value::ofText(after.path);
        m_values.add({FieldChange::Type::Redrawn, path, file, file, label + ": a new picture in " + after.path});
    }

    void compareTranslations()
    {
        std::map<std::pair<std::string_view, std::string_view>, std::pair<Value, Value>> texts;
        for (const content::Translation& translation : earlierEntry().translations)
            texts[{translation.language, translation.field}].first = Value::ofText(translation.text);
        for (const content::Translation& translation : laterEntry().translations)
            texts[{translation.language, translation.field}].second = Value::ofText(translation.text);
        for (const auto& [key, versions] : texts) {
            if (versions.first == versions.second)
                continue;
            const std::string language(key.first);
            const content::TextPath text = content::TextPath::of(key.second);
            FieldPath path{*findField(Kind::Skill, text.text), "translations." + language + '.' + text.field(),
                           std::string(text.text) + " in " + language};
            if (!text.part.empty())
                path.label = FieldPath::labelOfPart(text.list, text.part) + ", " + path.label;
            m_values.compare(path, versions.first, versions.second, true);
        }
    }

    const Matching& m_matching;
    Kind m_kind;
    int m_earlier;
    int m_later;
    ValueComparer m_values;
};

} // namespace

std::vector<FieldChange> fieldChanges(const Matching& matching, const Wording& wording, const EntryPair& pair)
{
    return FieldComparer(matching, wording, pair).run();
}

} // namespace espalier::diff

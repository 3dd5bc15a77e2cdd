#include "editor/models/fields/value_labels.h"

#include "editor/models/fields/field_labels.h"
#include "editor/models/plain_text.h"
#include "model/content/links/link_graph.h"
#include "model/content/text.h"
#include "model/edit/fields/field_text.h"

#include <QCoreApplication>
#include <QStringList>

namespace espalier::editor {
namespace {

using content::FieldType;
using content::Kind;
using content::Member;
using content::Value;

template <typename Range, typename Label>
QString joinedLabels(const Range& items, const QString& separator, Label label)
{
    QStringList labels;
    for (const auto& item : items)
        labels << label(item);
    return labels.join(separator);
}

class ValueWords {
    Q_DECLARE_TR_FUNCTIONS(ValueWords)

public:
    ValueWords(const EntryNames& names, const content::Field& field) : m_names(names), m_field(field) {}

    QString list(const Value& value) const
    {
        if (m_field.type == FieldType::Takes)
            return takes(value.items());
        return joinedLabels(value.items(), m_field.type == FieldType::Parts ? QStringLiteral(" + ") : tr(", "),
                            [this](const Value& one) { return item(one); });
    }

    QString map(const Value& value) const
    {
        return joinedLabels(value.members(), tr(", "), [this](const Member& one) { return member(one); });
    }

    /// `+2`, `+5/12/20%`, `×1.2`, or several of those.
    QString effect(const Value& value) const
    {
        const auto signedAmount = [this](const Value& number) {
            const QString text = amount(number);
            return text.startsWith(u'-') ? text : u'+' + text;
        };
        QStringList parts;
        if (const Value& add = value.isMap() ? value["add"] : value; !add.isNothing())
            parts << signedAmount(add);
        if (!value["percent"].isNothing())
            parts << signedAmount(value["percent"]) + u'%';
        if (!value["times"].isNothing())
            parts << u'×' + amount(value["times"]);
        return parts.join(u' ');
    }

    static QString pin(const Value& value)
    {
        const auto part = [&](std::string_view key) { return toQString(value[key].text()); };
        if (value["slot"].isNothing())
            return tr("x %1, y %2").arg(part("x"), part("y"));
        return value["row"].isNothing() ? tr("Slot %1").arg(part("slot"))
                                        : tr("Slot %1, row %2").arg(part("slot"), part("row"));
    }

    static QString emptyBar() { return tr("(empty)"); }

private:
    QString amount(const Value& value) const
    {
        if (value.isList())
            return joinedLabels(value.items(), QStringLiteral("/"), [this](const Value& one) { return amount(one); });
        return toQString(value.toReal() ? value.text() : '(' + m_names.bareFormula(value.text()) + ')');
    }

    QString member(const Member& one) const
    {
        switch (m_field.type) {
        case FieldType::Effects:
            return m_names.of(Kind::Stat, one.key) + u' ' + effect(one.value);
        case FieldType::Expectations: {
            QString wanted = toQString(one.value.toReal() ? "= " + one.value.text() : one.value.text());
            wanted.replace(">=", "≥").replace("<=", "≤").replace("!=", "≠");
            return m_names.of(Kind::Stat, one.key) + u' ' + wanted;
        }
        default:
            return (m_field.name == "needs" ? tr("%1 ≥ %2") : tr("%1: %2")).arg(toQString(one.key), amount(one.value));
        }
    }

    QString prerequisite(const Value& link) const
    {
        if (link.isList())
            return joinedLabels(link.items(), tr(" and "), [this](const Value& one) { return prerequisite(one); });
        if (!link["tag"].isNothing())
            return tr("%1 tagged %2")
                .arg(QString::number(link["count"].toInteger().value_or(1)), m_names.of(Kind::Tag, link["tag"].text()));
        const QString name = m_names.of(Kind::Skill, (link.isMap() ? link["skill"] : link).text());
        return link["rank"].isNothing() ? name : tr("%1 (rank %2)").arg(name, toQString(link["rank"].text()));
    }

    QString take(std::string_view text) const
    {
        const std::size_t slash = text.find('/');
        const int skill = m_names.find(Kind::Skill, text.substr(0, slash));
        if (skill == content::none || slash == std::string_view::npos)
            return m_names.of(Kind::Skill, text);
        const content::Skill& choice = m_names.content().skills[skill];
        const int option = choice.findOption(text.substr(slash + 1));
        return tr("%1: %2").arg(
            m_names.of(Kind::Skill, skill),
            toQString(option == content::none ? text.substr(slash + 1) : choice.options[option].name));
    }

    QString takes(std::span<const Value> all) const
    {
        QStringList labels;
        for (std::size_t first = 0, end = 0; first < all.size(); first = end) {
            while (end < all.size() && all[end] == all[first])
                ++end;
            const QString label = take(all[first].text());
            labels << (end - first > 1 ? tr("%1 ×%2").arg(label, QString::number(end - first)) : label);
        }
        return labels.join(tr(", "));
    }

    QString item(const Value& one) const
    {
        switch (m_field.type) {
        case FieldType::Unlocks:
            return m_names.of(m_names.find(Kind::Element, one.text()) == content::none ? Kind::Spell : Kind::Element,
                              one.text());
        case FieldType::Prerequisites:
            return prerequisite(one);
        case FieldType::Parts: {
            const QString anyOf = joinedLabels(
                one.items(), tr(" or "), [this](const Value& id) { return m_names.of(Kind::Element, id.text()); });
            return one.items().size() > 1 ? tr("(%1)").arg(anyOf) : anyOf;
        }
        case FieldType::Tiers:
        case FieldType::Options:
        case FieldType::CastModes: {
            const QString name = toQString((one["name"].text().empty() ? one["id"] : one["name"]).text());
            return one["key"].isNothing() ? name : tr("%1 (%2)").arg(name, toQString(one["key"].text()));
        }
        case FieldType::Dependencies:
            return toQString(one.isMap() ? one["id"].text() + ' ' + one["version"].text() : one.text()).trimmed();
        case FieldType::Words:
            return toQString(one.text());
        default:
            return m_names.of(m_field.refers, one.text());
        }
    }

    const EntryNames& m_names;
    const content::Field& m_field;
};

} // namespace

QString valueLabel(const EntryNames& names, Kind kind, std::string_view path, const Value& value)
{
    const content::Field& field = *content::findField(kind, path);
    const ValueWords words(names, field);
    const bool isWhole = path.size() == field.name.size();
    if (value.isNothing())
        return {};
    if (kind == Kind::Test && field.refers == Kind::Element && value.isList() && value.items().empty())
        return ValueWords::emptyBar();
    if (field.isList() || field.type == FieldType::Reference)
        return words.list(value);
    if (field.type == FieldType::Effects && !isWhole)
        return words.effect(value);
    if (field.type == FieldType::Pin && isWhole)
        return ValueWords::pin(value);
    if (field.type != FieldType::Data && value.isMap())
        return words.map(value);
    if (field.type == FieldType::Choice)
        return keywordLabel(value.text());
    if (field.type == FieldType::Formula)
        return toQString(names.bareFormula(value.text()));
    return toQString(value.isScalar() ? value.text() : edit::toFieldText(kind, path, value));
}

std::vector<content::Target> dependentsOf(const content::Content& content, int skill)
{
    const content::LinkGraph& graph = *content.links;
    std::vector<content::Target> dependents;
    int last = content::none;
    for (const content::Link& link : graph.linksOutOf(skill)) {
        if (std::exchange(last, link.to) != link.to)
            dependents.push_back(
                {graph.isGate(link.to) ? Kind::Discipline : Kind::Skill, entryOfNode(content, link.to).id});
    }
    return dependents;
}

} // namespace espalier::editor

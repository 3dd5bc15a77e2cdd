#include "editor/spelllab/rule_sentence.h"

#include "editor/models/plain_text.h"

namespace espalier::editor {

QString RuleSentence::of(const content::Content& content, const content::Rule& rule)
{
    using Type = content::Rule::Type;
    if (rule.broken)
        return tr("This rule has an error, and does nothing.");
    switch (rule.type) {
    case Type::Combine:
        return tr("%1 make %2.").arg(allOf(content, rule.combine), toQString(content.elements[rule.into].name));
    case Type::Cancel:
        return tr("%1 cancel each other.").arg(allOf(content, rule.cancel));
    case Type::Absorb:
        return tr("%1 absorbs %2.").arg(anyOf(content, rule.by), anyOf(content, rule.absorb));
    case Type::Limit:
        break;
    }
    if (rule.max == 0)
        return tr("No %1 may stand.").arg(anyOf(content, rule.limit));
    return tr("At most %1 %2 may stand.").arg(QString::number(rule.max), anyOf(content, rule.limit));
}

QStringList RuleSentence::names(const content::Content& content, std::span<const int> elements)
{
    QStringList result;
    for (const int element : elements)
        result.append(toQString(content.elements[element].name));
    return result;
}

QString RuleSentence::anyOf(const content::Content& content, const content::Part& part)
{
    return listed(names(content, part), tr("%1 or %2"));
}

QString RuleSentence::allOf(const content::Content& content, const std::vector<content::Part>& parts)
{
    QStringList items;
    for (const content::Part& part : parts)
        items.append(part.size() > 1 ? tr("(%1)").arg(anyOf(content, part)) : anyOf(content, part));
    return listed(items, tr("%1 and %2"));
}

QString RuleSentence::listed(QStringList items, const QString& lastJoint)
{
    if (items.size() < 2)
        return items.value(0);
    const QString last = items.takeLast();
    return lastJoint.arg(items.join(tr(", ")), last);
}

} // namespace espalier::editor

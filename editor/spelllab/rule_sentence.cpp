#include "editor/spelllab/rule_sentence.h"

#include "editor/models/plain_text.h"
#include "model/check/spells/rule_words.h"

namespace espalier::editor {

QString RuleSentence::of(const content::Content& content, const content::Rule& rule)
{
    return rule.broken ? tr("This rule has an error, and does nothing.")
                       : toQString(check::ruleInWords(content, rule)) + u'.';
}

QStringList RuleSentence::names(const content::Content& content, std::span<const int> elements)
{
    QStringList result;
    for (const int element : elements)
        result.append(toQString(content.elements[element].name));
    return result;
}

} // namespace espalier::editor

#include "editor/spelllab/spell_book_model.h"

#include "editor/models/plain_text.h"
#include "editor/spelllab/rule_sentence.h"
#include "model/spell/from_content.h"

namespace espalier::editor {

SpellBookModel::SpellBookModel(Document& document, QObject* parent) : DocumentModel(document, parent)
{
    invalidate();
}

KeyedModel::Plan SpellBookModel::planFor(const content::Content& content)
{
    if (spell::Definition definition = spell::definitionOf(content); definition != m_sought)
        search(std::move(definition));
    Plan plan{.columns = {{"spell", tr("Spell")},
                          {"keys", tr("Keys"), tr("The shortest sequence that casts it")},
                          {"mode", tr("Mode")},
                          {"elements", tr("Elements pressed")}},
              .adopt = [this] { m_found = m_latest; }};
    for (int spell = 0; spell < std::ssize(content.spells); ++spell)
        plan.rows.push_back({.key = content.spells[spell].id, .item = spell});
    return plan;
}

void SpellBookModel::search(spell::Definition definition)
{
    m_sought = definition;
    m_latest.reset();
    m_worker.requestStop();
    m_worker.run(
        [definition = std::move(definition)](const std::stop_token& stop) {
            return std::make_shared<const spell::Exploration>(
                spell::explore(std::make_shared<const spell::RuleTable>(definition), {.stop = stop}));
        },
        [this, number = ++m_searches](Found found) {
            if (number != m_searches)
                return;
            m_latest = std::move(found);
            invalidate();
        });
}

QString SpellBookModel::whyNone(int spell) const
{
    if (!m_found)
        return tr("Searching…");
    const spell::Exploration::SpellFinding& finding = m_found->spells[spell];
    if (shown().spells[spell].broken)
        return tr("It has an error.");
    if (!m_found->complete)
        return tr("None was found before the search stopped.");
    if (!finding.fit)
        return tr("No bar that can be reached fits it.");
    const QString winner = toQString(shown().spells[finding.winner].name);
    return finding.canWin ? tr("%1 is cast instead, once it is unlocked.").arg(winner)
                          : tr("%1 is cast instead.").arg(winner);
}

QString SpellBookModel::modesText(int spell) const
{
    const std::vector<std::string>& modes = shown().spells[spell].modes;
    QStringList names;
    for (const std::string& mode : modes) {
        const std::string name = spell::modeNameOf(shown(), mode);
        names.append(name.empty() && modes.size() > 1 ? tr("Main cast") : toQString(name).simplified());
    }
    return names.join(tr(", "));
}

Cell SpellBookModel::cellOf(const Row& row, int column) const
{
    const spell::Sequence* presses =
        m_found && m_found->spells[row.item].cast ? &*m_found->spells[row.item].cast : nullptr;
    switch (column) {
    case NameColumn:
        return nameCell(content::Kind::Spell, row.item);
    case KeysColumn:
        if (presses)
            return {.text = toQString(spell::keysOf(shown(), *presses)), .tone = Cell::Tone::Strong};
        return {.badge = m_found ? Cell::Badge::Warning : Cell::Badge::None};
    case ModeColumn:
        return {.text = modesText(row.item)};
    default:
        if (presses)
            return {.text = RuleSentence::names(shown(), *presses).join(tr(", "))};
        return {.text = whyNone(row.item), .tone = Cell::Tone::Muted};
    }
}

QString SpellBookModel::toolTipOf(const QModelIndex& index) const
{
    return entryToolTip(content::Kind::Spell, rowAt(index).item);
}

std::optional<content::Target> SpellBookModel::targetAt(const QModelIndex& index) const
{
    if (!index.isValid())
        return std::nullopt;
    return content::Target{content::Kind::Spell, keyAt(index)};
}

} // namespace espalier::editor

#include "model/check/spells/spell_blame.h"

namespace espalier::check {

SpellBlame::SpellBlame(const content::Content& content)
    : m_content(content),
      m_lostMakers(blameForLostReferences(content, content::Kind::Rule, "into", content::Kind::Element))
{
    const auto isOfAddOn = [&](const content::Entry& entry) {
        return !content.mods[entry.place.mod].dependencies.empty();
    };
    for (const content::Deletion& deletion : content.deletions) {
        if (deletion.kind == content::Kind::Rule || deletion.kind == content::Kind::Element)
            m_bars.addDeletion(deletion);
    }
    for (int rule = 0; rule < std::ssize(content.rules); ++rule)
        m_bars.add(ofRule(rule));
    for (const content::Element& element : content.elements)
        m_bars.addPatches(element, {"key", "locked"});
    m_bars.addSettings(content.spellbar, {"slots", "when_full", "chain"});
    for (const content::Rule& rule : content.rules) {
        if (isOfAddOn(rule))
            m_bars.addEntry(rule);
    }
    for (int index = 0; index < std::ssize(content.spells); ++index) {
        m_spells.add(ofSpell(index));
        if (const content::Spell& spell = content.spells[index]; spell.before != content::none && isOfAddOn(spell))
            m_spells.addEntry(spell);
    }
}

content::Blame SpellBlame::ofRule(int rule) const
{
    return content::Blame().addPatches(m_content.rules[rule], {"combine", "into", "cancel", "absorb", "by", "limit",
                                                               "max", "ordered", "adjacent", "before"});
}

content::Blame SpellBlame::ofSpell(int spell) const
{
    return content::Blame().addPatches(m_content.spells[spell],
                                       {"recipe", "match", "without", "mode", "locked", "before"});
}

content::Blame SpellBlame::ofElement(int element) const
{
    content::Blame blame;
    blame.addPatches(m_content.elements[element], {"key"});
    if (const auto lost = m_lostMakers.find(element); lost != m_lostMakers.end())
        blame.add(lost->second);
    return blame;
}

content::Blame SpellBlame::ofSlots() const
{
    return content::Blame().addSettings(m_content.spellbar, {"slots"});
}

} // namespace espalier::check

#include "model/spell/instant_bar.h"

#include <limits>

namespace espalier::spell {
namespace {

/// Where a set of positions stands after others have been taken off the bar.
Positions closeUp(Positions positions, Positions removed)
{
    while (removed != 0) {
        const Positions below = only(newest(removed)) - 1;
        positions = (positions & below) | ((positions >> 1) & ~below);
        removed &= below;
    }
    return positions;
}

} // namespace

const char* nameOf(FixKind kind)
{
    constexpr std::array names{"combine", "cancel", "absorb", "limit", "overflow"};
    return names.at(static_cast<std::size_t>(kind));
}

InstantBar::InstantBar(std::shared_ptr<const RuleTable> table, const Bar& bar) : m_table(std::move(table))
{
    for (const Element& element : m_table->elements())
        m_lockedElements.push_back(element.locked);
    for (const Spell& spell : m_table->spells())
        m_lockedSpells.push_back(spell.locked);
    for (const int element : bar) {
        if (element >= 0 && element < std::ssize(m_lockedElements) && m_bar.size() < m_table->slots())
            m_bar.append(element);
    }
}

bool InstantBar::press(int element)
{
    m_fixCount = 0;
    if (element < 0 || element >= std::ssize(m_lockedElements) || m_lockedElements[element])
        return false;

    const Definition& settings = m_table->definition();
    const bool wasFull = m_bar.size() == settings.slots;
    const Positions pressed = only(m_bar.size());
    m_bar.append(element);

    // Only rules that involve a suspect need checking. With `chain`, earlier presses left no rule broken, so the
    // pressed element is the only suspect. Without it, a product is inert until the next press.
    const bool onlyPressedReacts = !settings.chain && wasFull;
    const bool wasClean = settings.chain && !m_mayHoldBreach;
    Positions suspects = onlyPressedReacts || wasClean ? pressed : m_bar.positions();
    Positions inert = 0;
    m_mayHoldBreach = false;
    while (suspects != 0) {
        const Breach breach = firstBreach(suspects, m_bar.positions() & ~inert, onlyPressedReacts ? suspects : 0);
        if (breach.rule < 0)
            break;
        const Fix& fix = applyRule(breach);
        if (fix.kind == FixKind::Combine)
            (settings.chain ? suspects : inert) |= only(oldest(fix.parts));
        // Closing a gap makes new neighbours, of which one stood just after the gap.
        if (settings.chain && m_table->hasAdjacentRules())
            suspects |= (fix.removed << 1) & fix.before.positions();
        suspects = closeUp(suspects & ~inert, fix.removed);
        inert = closeUp(inert, fix.removed);
    }

    if (m_bar.size() > settings.slots) {
        const Positions extra = settings.whenFull == WhenFull::Reject ? pressed : only(0);
        m_bar.remove(record(FixKind::Overflow, -1, extra).removed);
    }
    return true;
}

bool InstantBar::refusedPress() const
{
    // The pressed element is the newest for as long as it stands.
    const auto removesNewest = [](const Fix& fix) { return newest(fix.removed) == fix.before.size() - 1; };
    const std::span<const Fix> made = fixes();
    const auto fix = std::ranges::find_if(made, removesNewest);
    return fix != made.end() && (fix->kind == FixKind::Limit || fix->kind == FixKind::Overflow);
}

InstantBar::Breach InstantBar::firstBreach(Positions suspects, Positions usable, Positions required)
{
    const std::uint64_t signature = RuleTable::signature(m_bar);
    m_work += 4 + m_bar.size() / 2;

    Breach first{.rule = std::numeric_limits<int>::max()};
    for (; suspects != 0; suspects &= suspects - 1) {
        for (const int rule : m_table->rulesWith(m_bar[oldest(suspects)])) {
            m_work += m_table->workPerFilter();
            if (rule >= first.rule)
                break;
            if (!m_table->mayBreak(rule, signature))
                continue;
            const Positions parts = m_table->breach(rule, m_bar, usable, m_work);
            if (parts == 0 || (parts & required) != required)
                continue;
            const Rule& broken = m_table->rules()[rule];
            if (broken.kind != RuleKind::Combine || !m_lockedElements[broken.product])
                first = {rule, parts};
        }
    }
    return first.parts == 0 ? Breach{} : first;
}

Fix& InstantBar::record(FixKind kind, int rule, Positions parts)
{
    m_work += 4;
    Fix& fix = m_fixes[m_fixCount++];
    fix.kind = kind;
    fix.rule = rule;
    fix.before = m_bar;
    fix.parts = parts;
    fix.removed = parts;
    fix.product = -1;
    return fix;
}

const Fix& InstantBar::applyRule(const Breach& breach)
{
    const Rule& rule = m_table->rules()[breach.rule];
    const int older = oldest(breach.parts);
    const int newer = newest(breach.parts);
    Fix& fix = record(FixKind::Cancel, breach.rule, breach.parts);
    switch (rule.kind) {
    case RuleKind::Cancel:
        break;
    case RuleKind::Combine:
        fix.kind = FixKind::Combine;
        fix.removed &= ~only(older);
        m_bar[older] = fix.product = rule.product;
        break;
    case RuleKind::Absorb: {
        const bool newerGoes =
            m_table->fills(breach.rule, 0, m_bar[newer]) && m_table->fills(breach.rule, 1, m_bar[older]);
        fix.kind = FixKind::Absorb;
        fix.removed = only(newerGoes ? newer : older);
        break;
    }
    case RuleKind::Limit:
        fix.kind = FixKind::Limit;
        fix.removed = only(newer);
        break;
    }
    m_bar.remove(fix.removed);
    return fix;
}

int InstantBar::spell(int mode) const
{
    int first = -1;
    m_table->forEachFit(m_bar, m_work, [&](int spell) {
        if ((first < 0 || spell < first) && !m_lockedSpells[spell] && m_table->answers(spell, mode))
            first = spell;
    });
    return first;
}

Cast InstantBar::cast(int mode)
{
    const Cast result{spell(mode), m_bar};
    if (!m_table->definition().keepAfterCast)
        clear();
    return result;
}

void InstantBar::setElementLocked(int element, bool locked)
{
    m_lockedElements[element] = locked;
    m_mayHoldBreach = true;
}

void InstantBar::unlockAll()
{
    m_lockedElements.assign(m_lockedElements.size(), false);
    m_lockedSpells.assign(m_lockedSpells.size(), false);
    m_mayHoldBreach = true;
}

} // namespace espalier::spell

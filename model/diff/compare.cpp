#include "model/diff/compare.h"

#include "model/diff/build_changes.h"
#include "model/diff/field_changes.h"
#include "model/diff/link_changes.h"
#include "model/diff/order.h"

#include <algorithm>

namespace espalier::diff {
namespace {

using content::Kind;
using content::none;
using content::Value;

/// The first rule or spell that fits wins, and players see the disciplines as a row of tabs.
bool entriesHaveOrder(Kind kind)
{
    return kind == Kind::Rule || kind == Kind::Spell || kind == Kind::Discipline;
}

class EntryComparer {
public:
    EntryComparer(const Matching& matching, const Wording& wording, Kind kind)
        : m_matching(matching), m_wording(wording), m_kind(kind)
    {
        if (entriesHaveOrder(kind))
            m_hasMoved = outOfOrder(matching.earlierIndices(kind));
    }

    void addTo(std::vector<EntryChange>& changes, const StopToken& stop) const
    {
        for (int later = 0; later < m_matching.after().count(m_kind) && !stop.isRequested(); ++later) {
            if (std::optional<EntryChange> change = changeOf(later))
                changes.push_back(std::move(*change));
        }
        for (int earlier = 0; earlier < m_matching.before().count(m_kind) && !stop.isRequested(); ++earlier) {
            if (m_matching.laterOf(m_kind, earlier) == none)
                changes.push_back(described(Change::Removed, earlier, fieldsOf(earlier, none)));
        }
    }

private:
    std::vector<FieldChange> fieldsOf(int earlier, int later) const
    {
        return fieldChanges(m_matching, m_wording, {m_kind, earlier, later});
    }

    std::optional<EntryChange> changeOf(int later) const
    {
        const int earlier = m_matching.earlierOf(m_kind, later);
        std::vector<FieldChange> fields = fieldsOf(earlier, later);
        if (earlier == none)
            return described(Change::Added, later, std::move(fields));
        if (!m_hasMoved.empty() && m_hasMoved[later])
            fields.push_back(moveOf(earlier, later));
        if (m_matching.isRenamed({m_kind, earlier, later})) {
            EntryChange change = described(Change::Renamed, later, std::move(fields));
            change.formerId = m_matching.before().entry(m_kind, earlier).id;
            return change;
        }
        return fields.empty() ? std::nullopt : std::optional(described(Change::Changed, later, std::move(fields)));
    }

    FieldChange moveOf(int earlier, int later) const
    {
        return {FieldChange::Type::Moved, "order", Value::ofInteger(earlier + 1), Value::ofInteger(later + 1),
                later == 0 ? "order: now first"
                           : "order: now after " + Wording::nameOf(m_matching.after(), m_kind, later - 1)};
    }

    EntryChange described(Change type, int index, std::vector<FieldChange> fields) const
    {
        const bool isGone = type == Change::Removed;
        const content::Content& content = isGone ? m_matching.before() : m_matching.after();
        EntryChange change{.change = type,
                           .target = {m_kind, content.entry(m_kind, index).id},
                           .name = Wording::nameOf(content, m_kind, index),
                           .fields = std::move(fields)};
        change.hasNamesake = m_wording.isShared(m_kind, change.name);
        if (const int discipline = m_kind == Kind::Skill ? content.skills[index].discipline : none;
            discipline != none) {
            change.disciplineName = Wording::nameOf(content, Kind::Discipline, discipline);
            if (const int later = isGone ? m_matching.laterOf(Kind::Discipline, discipline) : discipline; later != none)
                change.disciplineId = m_matching.after().disciplines[later].id;
        }
        return change;
    }

    const Matching& m_matching;
    const Wording& m_wording;
    Kind m_kind;
    std::vector<bool> m_hasMoved; ///< by later index; empty if the order means nothing
};

} // namespace

Difference compare(const content::Content& before, const content::Content& after, const StopToken& stop)
{
    const Matching matching(before, after);
    const Wording wording(matching);
    Difference difference;
    for (const Kind kind : content::allKinds)
        EntryComparer(matching, wording, kind).addTo(difference.entries, stop);
    if (!difference.entries.empty() && !stop.isRequested()) {
        difference.links = linkChanges(matching);
        addBuildChanges(difference, matching, wording, stop);
    }
    return difference;
}

} // namespace espalier::diff

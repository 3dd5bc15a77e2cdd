#include "model/bridges/csv/rows/known_entries.h"

#include "model/bridges/csv/rows/row_ids.h"

namespace espalier::bridges {

using content::Kind;

KnownEntries::KnownEntries()
{
    static const content::Content empty;
    m_content = &empty;
}

KnownEntries::KnownEntries(const edit::Snapshot& snapshot) : m_content(&snapshot.content()), m_mod(snapshot.editedMod())
{
    for (const Kind kind : {Kind::Skill, Kind::Discipline, Kind::Tag, Kind::Stat}) {
        auto& byName = m_byName[kind];
        for (int index = 0; index < m_content->count(kind); ++index)
            byName[lookUpKey(m_content->entry(kind, index).name)].push_back(index);
    }
}

int KnownEntries::withId(Kind kind, std::string_view written) const
{
    return m_mod == content::none ? content::none : m_content->findFrom(m_mod, kind, lookUpKey(written));
}

std::span<const int> KnownEntries::named(Kind kind, std::string_view words) const
{
    if (m_mod == content::none)
        return {};
    const auto& byName = m_byName.at(kind);
    const auto found = byName.find(lookUpKey(words));
    return found == byName.end() ? std::span<const int>() : found->second;
}

int KnownEntries::find(Kind kind, std::string_view words, std::string_view madeId) const
{
    if (const int index = withId(kind, words); index != content::none)
        return index;
    const std::span<const int> namesakes = named(kind, words);
    return namesakes.size() == 1 ? namesakes.front() : withId(kind, madeId);
}

} // namespace espalier::bridges

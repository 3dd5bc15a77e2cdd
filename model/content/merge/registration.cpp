#include "model/content/merge/registration.h"

#include "model/content/fields/reader.h"
#include "model/content/limits.h"
#include "model/content/text.h"

#include <fmt/core.h>

#include <algorithm>

namespace espalier::content {
namespace {

/// `combine-fire-water`
std::string defaultRuleId(const Value& rule)
{
    std::string id;
    for (const std::string_view key : {"combine", "cancel", "absorb", "by", "limit"}) {
        if (id.empty() && !rule[key].isNothing())
            id = key;
        for (const Value& part : rule[key].items()) {
            for (const Value& element : part.items()) {
                const std::string_view local = localPart(trimmed(element.text()));
                if (isId(local) && id.size() + local.size() < limits::idBytes / 2)
                    id += '-' + lowered(local);
            }
        }
    }
    return id.empty() || id.starts_with('-') ? "rule" : id;
}

class Registrar {
public:
    Registrar(Merging& merging, Kind kind, SkillRecycler& recycler)
        : m_merging(merging), m_content(merging.content), m_ids(*merging.ids), m_kind(kind), m_recycler(recycler)
    {
    }

    void collect(int mod)
    {
        const std::vector<Written> all = m_merging.writtenIn(mod, sectionOf(m_kind));
        if (m_found.empty()) {
            m_found.reserve(all.size());
            m_ids.reserve(m_kind, all.size());
        }
        const std::size_t first = m_found.size();
        for (const Written& written : all) {
            if (m_kind != Kind::Skill || !collectUnchangedSkill(written))
                collectEntry(written);
        }
        // Made-up and former ids give way to written ones, wherever those stand.
        std::map<std::string, int> uses;
        for (std::size_t index = first; index < m_found.size(); ++index) {
            if (m_found[index].local.empty())
                makeUpId(static_cast<int>(index), uses);
        }
        for (std::size_t index = first; index < m_found.size(); ++index) {
            if (m_found[index].mayHaveAliases)
                addAliases(static_cast<int>(index));
        }
    }

    void finish(std::span<const Patch> patches)
    {
        const bool ordered = findField(m_kind, "before") != nullptr;
        std::vector<Place> deletion(m_found.size());
        std::vector<int> before(m_found.size(), none);
        for (std::size_t index = 0; ordered && index < m_found.size(); ++index)
            before[index] = lookUp(m_found[index].written.mod, m_found[index].written.value()["before"]);
        for (const Patch& patch : patches) {
            const int index = patch.kind == m_kind ? lookUp(patch.written.mod, patch.target()) : none;
            if (index == none)
                continue;
            if (patch.deletes() && deletion[index].mod == none) {
                deletion[index] = patch.written.placeOf();
                const Found& found = m_found[index];
                m_content.deletions.push_back(
                    {m_kind, idOf(found), found.written.mod, found.written.value(), deletion[index]});
            }
            for (const Member& member : patch.written.value()["set"].members()) {
                if (ordered && equalIgnoringCase(member.key, "before"))
                    before[index] = lookUp(patch.written.mod, member.value);
            }
        }

        std::vector<int> order = inOrder(std::move(before));
        std::erase_if(order, [&](int index) { return deletion[index].mod != none; });
        std::vector<int> newIndex(m_found.size(), none);
        makeEntries(order);
        for (int position = 0; position < std::ssize(order); ++position) {
            newIndex[order[position]] = position;
            const Found& found = m_found[order[position]];
            Entry& entry = m_content.entry(m_kind, position);
            if (found.earlier == none)
                entry.id = idOf(found);
            entry.place = found.written.placeOf();
            entry.source = found.written.index;
        }
        m_ids.renumber(m_kind, newIndex, deletion);
    }

    std::vector<Written> takeRejected() { return std::move(m_rejected); }

private:
    struct Found {
        Written written;
        std::string local;
        int earlier = none; ///< its index in the earlier merge, if it is a skill that has not changed
        bool mayHaveAliases = true;
    };

    std::string idOf(const Found& found) const { return m_content.mods[found.written.mod].id + ':' + found.local; }

    /// Its id was found to be well formed when it was read.
    bool collectUnchangedSkill(const Written& written)
    {
        const int earlier = m_recycler.recognise(written);
        if (earlier == none)
            return false;
        const Skill& skill = m_recycler.earlierSkill(earlier);
        const std::string_view local = localPart(skill.id);
        if (modPart(skill.id) != m_content.mods[written.mod].id || m_ids.find(m_kind, written.mod, local))
            return false;
        m_ids.add(m_kind, local, {written.mod, static_cast<int>(m_found.size())});
        m_found.push_back({written, std::string(local), earlier, !skill.aliases.empty() || !skill.misread.empty()});
        return true;
    }

    bool rejectKeyedList(const Written& written)
    {
        Reader reader(m_content, written, m_kind);
        if (!refuseKeyedList(reader, sectionOf(m_kind), m_kind == Kind::Test ? "name" : "id", written.value(),
                             fieldNamesOf(m_kind)))
            return false;
        // References to those entries are then no further errors.
        for (const Member& member : written.value().members()) {
            if (const std::string local = lowered(member.key); !m_ids.find(m_kind, written.mod, local))
                m_ids.add(m_kind, local, {written.mod, none});
        }
        reader.reportTo(m_merging);
        return true;
    }

    void collectEntry(const Written& written)
    {
        const Value& id = written.value()["id"];
        if (id.isNothing() && rejectKeyedList(written))
            return;
        if (written.value().isMap() && (m_kind == Kind::Test || (m_kind == Kind::Rule && id.text().empty()))) {
            m_found.push_back({written, {}});
            return;
        }
        std::string local = lowered(trimmed((written.value().isMap() ? id : written.value()).text()));
        if (modPart(local) == m_content.mods[written.mod].id)
            local.erase(0, local.find(':') + 1);
        const IdTable::Owner* twin = m_ids.find(m_kind, written.mod, local);
        if (written.value().isMap() && isId(local) && (!twin || twin->index == none)) {
            m_ids.add(m_kind, local, {written.mod, static_cast<int>(m_found.size())});
            m_found.push_back({written, std::move(local)});
            return;
        }

        Reader reader(m_content, written, m_kind);
        if (!written.value().isMap())
            reader.refuse(fmt::format("a {}", nameOf(m_kind)), written.value(), "a map of fields such as {id: ...}");
        else if (id.isNothing())
            reader.note(Code::BadValue, {}, fmt::format("this {} has no id", nameOf(m_kind)));
        else if (!isId(local))
            reader.word("an id", id);
        else
            reportTwin(written, id, *twin);
        // References to a malformed id are then no second error.
        if (!twin && !local.empty())
            m_ids.add(m_kind, local, {written.mod, none});
        reader.reportTo(m_merging);
        m_rejected.push_back(written);
    }

    void reportTwin(const Written& written, const Value& id, const IdTable::Owner& twin)
    {
        const Found& first = m_found[twin.index];
        const Target target{m_kind, idOf(first)};
        Diagnostic& problem = *m_merging.report(
            Code::DuplicateId, m_kind, none, written.placeOf(id.mark()),
            fmt::format("{} already names the {} {} ({}), and letter case does not count; change one",
                        inQuotes(id.text()), nameOf(m_kind), target.id, m_content.cite(first.written.placeOf())));
        problem.ids = {target.id};
        problem.subject = target;
    }

    void makeUpId(int index, std::map<std::string, int>& uses)
    {
        Found& found = m_found[index];
        const std::string stem = m_kind == Kind::Test ? "test" : defaultRuleId(found.written.value());
        do {
            const int use = ++uses[stem];
            found.local = use == 1 && m_kind == Kind::Rule ? stem : fmt::format("{}-{}", stem, use);
        } while (m_ids.find(m_kind, found.written.mod, found.local));
        m_ids.add(m_kind, found.local, {found.written.mod, index});
    }

    void addAliases(int index)
    {
        const Written& written = m_found[index].written;
        for (const Value& alias : written.value()["aliases"].items()) {
            const std::string local = lowered(trimmed(alias.text()));
            if (alias.isBlank() || !isId(local))
                continue;
            const IdTable::Owner* twin = m_ids.find(m_kind, written.mod, local);
            if (!twin)
                m_ids.add(m_kind, local, {written.mod, index, true});
            else if (twin->index != index && twin->index != none)
                reportTwin(written, alias, *twin);
        }
    }

    int lookUp(int mod, const Value& id) const
    {
        return id.isScalar() ? m_content.findFrom(mod, m_kind, id.text()) : none;
    }

    /// Cuts each circle of `before` at one entry.
    void cutCircles(std::vector<int>& before)
    {
        std::vector<int> walkedFrom(before.size(), none);
        for (int start = 0; start < std::ssize(before); ++start) {
            int index = start;
            while (index != none && walkedFrom[index] == none) {
                walkedFrom[index] = start;
                index = before[index];
            }
            if (index == none || walkedFrom[index] != start)
                continue;
            before[index] = none;
            const Written& written = m_found[index].written;
            m_merging.report(Code::Cycle, m_kind, none, written.placeOf(written.value()["before"].mark()),
                             fmt::format("following before from the {} {} leads back to it; remove one", nameOf(m_kind),
                                         m_found[index].local));
        }
    }

    /// As written, but each entry right after those that ask to be before it.
    std::vector<int> inOrder(std::vector<int> before)
    {
        cutCircles(before);
        std::multimap<int, int> ahead;
        std::vector<int> waiting;
        for (int index = 0; index < std::ssize(before); ++index) {
            if (before[index] == none)
                waiting.push_back(index);
            else
                ahead.emplace(before[index], index);
        }
        std::vector<int> order;
        while (!waiting.empty()) {
            order.push_back(waiting.back());
            waiting.pop_back();
            for (auto [next, end] = ahead.equal_range(order.back()); next != end; ++next)
                waiting.push_back(next->second);
        }
        std::ranges::reverse(order);
        return order;
    }

    void makeEntries(std::span<const int> order)
    {
        if (m_kind == Kind::Skill) {
            std::vector<int> earlier(order.size());
            std::ranges::transform(order, earlier.begin(), [this](int index) { return m_found[index].earlier; });
            m_content.skills = m_recycler.rearrange(std::move(earlier));
        }
        const auto sizeIf = [&](Kind kind, auto& entries) {
            if (kind == m_kind)
                entries.resize(order.size());
        };
        sizeIf(Kind::Discipline, m_content.disciplines);
        sizeIf(Kind::Element, m_content.elements);
        sizeIf(Kind::Rule, m_content.rules);
        sizeIf(Kind::Spell, m_content.spells);
        sizeIf(Kind::Test, m_content.tests);
        sizeIf(Kind::Tag, m_content.tags);
        sizeIf(Kind::Stat, m_content.stats);
        sizeIf(Kind::Build, m_content.builds);
    }

    Merging& m_merging;
    Content& m_content;
    IdTable& m_ids;
    Kind m_kind;
    SkillRecycler& m_recycler;
    std::vector<Found> m_found;
    std::vector<Written> m_rejected;
};

} // namespace

std::vector<Written> registerEntries(Merging& merging, Kind kind, std::span<const Patch> patches,
                                     SkillRecycler& recycler)
{
    Registrar registrar(merging, kind, recycler);
    for (int mod = 0; mod < std::ssize(merging.content.mods); ++mod)
        registrar.collect(mod);
    registrar.finish(patches);
    return registrar.takeRejected();
}

} // namespace espalier::content

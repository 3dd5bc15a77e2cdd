#include "model/content/merge/references.h"

#include "model/content/fields/fields.h"
#include "model/content/merge/merging.h"
#include "model/content/problems/repeats.h"
#include "model/content/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_set>

namespace espalier::content {
namespace {

struct Cause {
    Code code = Code::UnknownId;
    std::string key; ///< the same for all references with one cause
    std::string message;
    std::string id;
    std::optional<Fix> fix;
};

std::unordered_set<std::string> wordsInUnreadFiles(const SourceMod& mod)
{
    std::unordered_set<std::string> words;
    for (const FilePointer& file : mod.files) {
        for (std::string_view rest = file->whole ? std::string_view() : std::string_view(file->text); !rest.empty();) {
            const std::string_view word = rest.substr(0, rest.find_first_of(" \t\r\n,:[]{}\"'#"));
            words.insert(lowered(word));
            rest.remove_prefix(std::min(word.size() + 1, rest.size()));
        }
    }
    return words;
}

class CauseFinder {
public:
    explicit CauseFinder(const Merging& merging)
        : m_content(merging.content), m_ids(*merging.ids), m_lacking(merging.lacking)
    {
    }

    /// None if the user has been told already, or need not be.
    std::optional<Cause> find(const DanglingReferences::Holder& holder, const DanglingReference& end)
    {
        const Mod& mod = m_content.mods[end.place.mod];
        const auto [owner, rival] = m_ids.meaning(end.wanted, mod, end.id);
        if (!owner)
            return unknown(mod, end);
        const std::string id = fullId(*owner, end);
        if (rival)
            return twofold(mod, end, id, fullId(*rival, end), owner->mod == end.place.mod);
        if (owner->index != none) {
            const std::string& other = m_content.mods[owner->mod].id;
            return Cause{
                Code::MissingDependency, mod.id + '>' + other,
                fmt::format("mod {0} uses {1} but does not depend on {2}; add {2} to its depends", mod.id, id, other),
                id};
        }
        // An id with neither entry nor deletion was malformed, which has been reported.
        const int deleter = owner->deletion.mod;
        if (deleter == none)
            return std::nullopt;
        if ((holder.kind == Kind::Test || holder.kind == Kind::Build) && deleter != end.place.mod &&
            !mod.buildsOn(deleter))
            return std::nullopt;
        return Cause{
            Code::DeletedId, fmt::format("{} {}", nameOf(end.wanted), id),
            fmt::format("mod {} needs the {} {}, but it is deleted by {}; patch the reference away, or keep it", mod.id,
                        nameOf(end.wanted), id, m_content.cite(owner->deletion)),
            id};
    }

    bool isOfAbsentOptionalMod(const DanglingReference& end) const
    {
        const auto prefix = modPart(end.id);
        return std::ranges::any_of(m_content.mods[end.place.mod].optionalDepends, [&](const Dependency& dependency) {
            return (prefix.empty() || dependency.id == prefix) && m_ids.findMod(dependency.id) == none;
        });
    }

private:
    std::string fullId(const IdTable::Owner& owner, const DanglingReference& end) const
    {
        return fmt::format("{}:{}", m_content.mods[owner.mod].id, localPart(end.id));
    }

    static Cause twofold(const Mod& mod, const DanglingReference& end, const std::string& first,
                         const std::string& second, bool own)
    {
        const std::string key = fmt::format("{} {} {}", mod.id, nameOf(end.wanted), end.id);
        if (!own)
            return {Code::AmbiguousId, key,
                    fmt::format("{} could mean {} or {}; write the id in full", inQuotes(end.id), first, second),
                    first};
        return {Code::ShadowedId, key,
                fmt::format("{} means {} here, which hides {}; write the id in full", inQuotes(end.id), first, second),
                first, Fix{Fix::Action::Replace, first, "Write " + first}};
    }

    /// Whether the id may be in the part of that mod that could not be read. If so, it is not reported as unknown.
    bool mayHaveLost(int mod, std::string_view local)
    {
        if (m_lacking[mod] || m_content.mods[mod].whole)
            return m_lacking[mod];
        const auto [known, isNew] = m_unreadIds.try_emplace(mod);
        if (isNew)
            known->second = wordsInUnreadFiles(*m_content.mods[mod].files);
        return known->second.contains(std::string(local));
    }

    std::optional<Cause> unknown(const Mod& mod, const DanglingReference& end)
    {
        const auto prefix = modPart(end.id);
        const int named = prefix.empty() ? end.place.mod : m_ids.findMod(prefix);
        const auto mayHoldIt = [&](int other) { return mayHaveLost(other, localPart(end.id)); };
        if ((named != none && mayHoldIt(named)) || m_lacking[end.place.mod] ||
            (prefix.empty() && !mod.whole && std::ranges::any_of(mod.dependencies, mayHoldIt)))
            return std::nullopt;

        const std::string_view noun = end.alsoSpell ? "element or spell" : nameOf(end.wanted);
        Cause cause{Code::UnknownId, fmt::format("{} {} {}", mod.id, noun, end.id),
                    fmt::format("there is no {} {}", noun, inQuotes(end.id)), end.id};
        if (const std::string nearest = nearestId(mod, end); !nearest.empty()) {
            cause.message += fmt::format("; did you mean {}?", nearest);
            cause.fix = Fix{Fix::Action::Replace, nearest, "Change to " + nearest};
        } else if (isOfAbsentOptionalMod(end) && (end.dispensable || !prefix.empty())) {
            if (end.dispensable)
                return std::nullopt;
            cause.message += fmt::format(", as the optional mod {} is absent; move it to depends", prefix);
        } else if (named == none) {
            cause.message += fmt::format("; is {} missing from the depends of mod {}?", inQuotes(prefix), mod.id);
        } else if (const auto others = m_ids.owners(end.wanted, localPart(end.id)); !others.empty()) {
            cause.message += fmt::format("; mod {} has one, but {} does not depend on it",
                                         m_content.mods[others.front().mod].id, mod.id);
        }
        return cause;
    }

    std::string nearestId(const Mod& mod, const DanglingReference& end)
    {
        if (!modPart(end.id).empty() && isOfAbsentOptionalMod(end))
            return {};
        std::vector<std::string_view> locals;
        std::vector<const Entry*> entries;
        for (const Kind kind : namedKinds) {
            if (kind != end.wanted && !(end.alsoSpell && kind == Kind::Spell))
                continue;
            for (int index = 0; index < m_content.count(kind) && --m_comparisonsLeft > 0; ++index) {
                const Entry& entry = m_content.entry(kind, index);
                if (entry.place.mod == end.place.mod || mod.buildsOn(entry.place.mod)) {
                    locals.push_back(localPart(entry.id));
                    entries.push_back(&entry);
                }
            }
        }
        const std::string_view nearest = nearestSpelling(localPart(end.id), locals);
        if (nearest.empty())
            return {};
        const Entry& entry = *entries[std::ranges::find(locals, nearest) - locals.begin()];
        return entry.place.mod == end.place.mod ? std::string(nearest) : entry.id;
    }

    const Content& m_content;
    const IdTable& m_ids;
    const std::vector<bool>& m_lacking;
    std::map<int, std::unordered_set<std::string>> m_unreadIds;
    /// Without a bound on suggestions, a file full of unknown ids would take quadratic time.
    int m_comparisonsLeft = 1'000'000;
};

/// Reports a cause once, and adds its later places to that message.
class CauseReporter {
public:
    explicit CauseReporter(Merging& merging) : m_merging(merging), m_content(merging.content) {}

    void report(const DanglingReferences::Holder& holder, const DanglingReference& end, const Cause& cause)
    {
        const std::string who = holder.index == none ? "" : m_content.entry(holder.kind, holder.index).id;
        const auto earlier = m_reported.find({cause.code, cause.key});
        if (earlier != m_reported.end() && cause.code != Code::ShadowedId)
            return earlier->second.add(m_content.problems,
                                       (who.empty() ? "" : who + " in ") + m_content.cite(end.place));
        Diagnostic* problem = m_merging.report(cause.code, holder.kind, holder.index, end.place,
                                               who.empty() ? cause.message : who + ": " + cause.message, holder.field);
        if (!problem)
            return;
        problem->ids.push_back(cause.id);
        problem->fix = cause.fix;
        const bool isGone = cause.code == Code::UnknownId || cause.code == Code::DeletedId;
        if (!cause.fix && isGone && holder.field && !holder.field->required && !end.inFormula)
            problem->fix = Fix{Fix::Action::Remove, {}, "Remove the reference"};
        m_reported.try_emplace({cause.code, cause.key}, m_content.problems.size() - 1);
    }

private:
    Merging& m_merging;
    Content& m_content;
    std::map<std::pair<Code, std::string>, Repeats> m_reported;
};

} // namespace

bool DanglingReferences::forget(const Holder& holder, std::string_view id)
{
    return std::erase_if(m_ends[holder],
                         [id](const DanglingReference& end) { return localPart(end.id) == localPart(id); }) > 0;
}

void DanglingReferences::reportTo(Merging& merging) const
{
    CauseFinder finder(merging);
    CauseReporter reporter(merging);
    for (const auto& [holder, ends] : m_ends) {
        for (const DanglingReference& end : ends) {
            const auto cause = finder.find(holder, end);
            if (cause)
                reporter.report(holder, end, *cause);
            const bool harmless = cause ? severityOf(cause->code) == Severity::Warning
                                        : end.dispensable && finder.isOfAbsentOptionalMod(end);
            if (!harmless)
                merging.markMisread(holder.kind, holder.index, holder.field);
        }
    }
}

} // namespace espalier::content

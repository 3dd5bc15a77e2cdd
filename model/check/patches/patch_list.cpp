#include "model/check/patches/patch_list.h"

#include "model/check/patches/replaced_values.h"
#include "model/content/fields/key_paths.h"
#include "model/content/text.h"
#include "model/content/value_json.h"

#include <algorithm>
#include <limits>

namespace espalier::check {
namespace {

content::Content baseOf(const content::Content& content, int mod)
{
    std::vector<content::ModPointer> mods;
    mods.reserve(content.mods[mod].dependencies.size());
    for (const int dependency : content.mods[mod].dependencies)
        mods.push_back(content.mods[dependency].files);
    return content::merge(mods);
}

} // namespace

/// Matches patches with their records. A patch can have several: one for each mod that has patched the value before
/// it, so that an optional mod can come and go without a warning each time.
class PatchList::Comparison {
public:
    Comparison(const content::Content& content, int mod) : m_content(content), m_mod(mod), m_base(baseOf(content, mod))
    {
        m_normal.addAliasesOf(m_base);
        m_normal.addAliasesOf(content);
    }

    std::vector<ListedPatch> patches() const { return replacedValues(m_content, m_mod, m_base, m_normal); }

    /// Those of a patch that has records already are passed over.
    void addRecords(std::span<const BaselineRecord> records)
    {
        std::map<Key, Records> added;
        for (const BaselineRecord& record : records) {
            BaselineRecord normal = normalRecord(record, record.base, record.patchedBy);
            Records& ofPatch = added[keyOf(normal)];
            ofPatch.all.push_back(std::move(normal));
        }
        m_records.merge(added);
    }

    /// Gives the patch its state.
    Lines compare(ListedPatch& patch)
    {
        const BaselineRecord present = normalRecord(patch, patch.base, patch.patchedBy);
        Records& records = m_records[keyOf(present)];
        if (!patch.hasBase())
            return {};
        records.areUsed = true;

        const std::string presentText = content::toJsonText(present.base);
        const int presentOrder = loadOrderOf(present).value_or(content::none);
        Lines lines{.accepted = {baselineLine(present)}};
        int latest = std::numeric_limits<int>::min();
        for (const BaselineRecord& record : records.all) {
            const std::optional<int> order = loadOrderOf(record);
            lines.recorded.push_back(baselineLine(record));
            if (!order || *order < presentOrder)
                lines.accepted.push_back(lines.recorded.back());
            const bool isSame = content::toJsonText(record.base) == presentText;
            if (order && (*order > latest || (*order == latest && isSame))) {
                latest = *order;
                patch.state = isSame ? ListedPatch::State::Unchanged : ListedPatch::State::Changed;
                patch.was = isSame ? content::Value() : record.base;
            }
        }
        return lines;
    }

    /// The records that no patch was compared with, unless their patches are sure to be gone.
    BaselineLines dormantLines(std::span<const ListedPatch> patches) const
    {
        const bool isWhole = m_content.mods[m_mod].whole && m_base.whole;
        std::set<content::Target> hidden;
        for (const ListedPatch& patch : patches) {
            if (!patch.hasBase())
                hidden.insert(patch.target);
        }
        BaselineLines lines;
        for (const auto& [key, records] : m_records) {
            for (const BaselineRecord& record : records.all) {
                // Without its entry, a patch cannot be matched with a record that has another of the entry's ids.
                const bool mayBeHidden =
                    hidden.contains(record.target) || (!hidden.empty() && m_base.find(record.target) == content::none);
                if (!records.areUsed && (!isWhole || mayBeHidden))
                    lines.insert(baselineLine(record));
            }
        }
        return lines;
    }

private:
    using Key = std::tuple<content::Target, PatchChange::Operation, std::string, std::string>;

    struct Records {
        std::vector<BaselineRecord> all;
        bool areUsed = false;
    };

    static Key keyOf(const PatchChange& change)
    {
        return {change.target, change.operation, change.path, content::toJsonText(change.value)};
    }

    BaselineRecord normalRecord(const PatchChange& written, const content::Value& base,
                                const std::string& patchedBy) const
    {
        PatchChange change = written;
        const content::Kind kind = change.target.kind;
        if (const int entry = m_base.find(change.target); entry != content::none)
            change.target.id = m_base.entry(kind, entry).id;
        if (const content::Field* field = findField(kind, change.path))
            change.path = canonicalPath(m_content, content::none, *field, change.path);
        change.value = m_normal.of(kind, change.path, change.value);
        const content::Value normalBase = m_normal.of(kind, change.path, base);
        return {std::move(change), normalBase, patchedBy};
    }

    /// Of the mod that had patched the value; `none` if no mod had, and nothing if that mod is absent.
    std::optional<int> loadOrderOf(const BaselineRecord& record) const
    {
        const int mod = m_base.find(content::Kind::Mod, record.patchedBy);
        return mod != content::none || record.patchedBy.empty() ? std::optional(mod) : std::nullopt;
    }

    const content::Content& m_content;
    int m_mod;
    content::Content m_base;
    NormalForm m_normal;
    std::map<Key, Records> m_records;
};

bool hasPatches(const content::SourceMod& mod)
{
    const auto holdsPatches = [](const content::SourceSection& section) {
        return content::equalIgnoringCase(section.key, content::patchesSection) &&
               std::ranges::any_of(section.entries, &content::Value::isMap, &content::SourceEntry::value);
    };
    return std::ranges::any_of(
        mod.files, [&](const content::FilePointer& file) { return std::ranges::any_of(file->sections, holdsPatches); });
}

PatchList::PatchList(const content::Content& content, int mod, const BaselineText& fallback)
    : m_baseline(content.mods[mod].files->baseline)
{
    if (!m_baseline && !hasPatches(*content.mods[mod].files))
        return;
    Comparison comparison(content, mod);
    const ReadBaseline read = readBaseline(m_baseline);
    m_firstDamagedLine = read.firstDamagedLine;
    comparison.addRecords(read.records);
    comparison.addRecords(readBaseline(fallback).records);

    m_patches = comparison.patches();
    m_lines.reserve(m_patches.size());
    for (ListedPatch& patch : m_patches)
        m_lines.push_back(comparison.compare(patch));
    m_dormantLines = comparison.dormantLines(m_patches);
}

int PatchList::count(ListedPatch::State state) const
{
    return static_cast<int>(std::ranges::count(m_patches, state, &ListedPatch::state));
}

BaselineText PatchList::baseline(const PatchFilter& isKept) const
{
    BaselineLines lines = m_dormantLines;
    for (std::size_t index = 0; index < m_patches.size(); ++index) {
        const ListedPatch& patch = m_patches[index];
        const bool isAccepted = !patch.hasChanged() || (isKept && isKept(patch));
        const std::vector<std::string>& own = isAccepted ? m_lines[index].accepted : m_lines[index].recorded;
        lines.insert(own.begin(), own.end());
    }
    return baselineOf(lines, m_baseline);
}

} // namespace espalier::check

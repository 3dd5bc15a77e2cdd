#include "model/edit/checkpoint.h"

#include "model/yaml/parse.h"

#include <algorithm>
#include <unordered_map>

namespace espalier::edit {
namespace {

/// Chunks end at lines chosen by their content, so that an insertion does not move the ends of later chunks.
std::size_t chunkLength(std::string_view text)
{
    constexpr std::size_t shortest = 256;
    constexpr std::size_t longest = 16384;
    constexpr std::size_t context = 64;
    constexpr std::size_t oneLineIn = 64;
    text = text.substr(0, longest);
    for (std::size_t end = text.find('\n', shortest); end != std::string_view::npos; end = text.find('\n', end + 1)) {
        if (std::hash<std::string_view>()(text.substr(end - context, context)) % oneLineIn == 0)
            return end + 1;
    }
    return text.size();
}

using SharedText = std::shared_ptr<const std::string>;

/// Shares all that it can with an earlier version. Only the text between the first change and the last is searched.
std::vector<SharedText> chunksOf(std::string_view text, std::span<const SharedText> earlier)
{
    std::vector<SharedText> chunks;
    for (; !earlier.empty() && text.starts_with(*earlier.front()); earlier = earlier.subspan(1))
        text.remove_prefix(chunks.emplace_back(earlier.front())->size());
    std::size_t changed = earlier.size();
    for (; changed > 0 && text.ends_with(*earlier[changed - 1]); --changed)
        text.remove_suffix(earlier[changed - 1]->size());

    std::unordered_map<std::string_view, SharedText> known;
    for (const SharedText& chunk : earlier.first(changed))
        known.emplace(*chunk, chunk);
    for (; !text.empty(); text.remove_prefix(chunks.back()->size())) {
        const std::string_view bytes = text.substr(0, chunkLength(text));
        const auto found = known.find(bytes);
        chunks.push_back(found == known.end() ? std::make_shared<const std::string>(bytes) : found->second);
    }
    std::ranges::copy(earlier.subspan(changed), std::back_inserter(chunks));
    chunks.shrink_to_fit();
    return chunks;
}

} // namespace

Checkpoint::Checkpoint(const Snapshot& snapshot, const Checkpoint* previous)
    : m_assets(snapshot.edited().assets), m_baseline(snapshot.edited().baseline), m_handles(snapshot.handles())
{
    std::unordered_map<std::string_view, std::shared_ptr<const File>> earlier;
    for (const auto& file : previous ? previous->m_files : m_files)
        earlier.emplace(file->name, file);

    for (const content::FilePointer& source : snapshot.edited().files) {
        const auto& old = earlier[source->name];
        if (old && old->parsed.lock() == source) {
            m_files.push_back(old);
            continue;
        }
        File file{source->name, source,
                  chunksOf(source->text, old ? std::span(old->chunks) : std::span<const Chunk>())};
        // The reason why a file could not be read cannot be worked out again from its text.
        if (!source->whole)
            file.unreadable = source;
        m_files.push_back(std::make_shared<const File>(std::move(file)));
    }
}

Snapshot Checkpoint::restore(const Snapshot& current) const
{
    std::unordered_map<std::string_view, content::FilePointer> present;
    for (const content::FilePointer& file : current.edited().files)
        present.emplace(file->name, file);

    content::SourceMod mod = current.edited();
    mod.assets = m_assets;
    mod.baseline = m_baseline;
    mod.files.clear();
    for (const auto& file : m_files) {
        content::FilePointer source = file->parsed.lock();
        if (!source) {
            std::string text;
            for (const Chunk& chunk : file->chunks)
                text += *chunk;
            source = present[file->name];
            if (!source || source->text != text)
                source = std::make_shared<const content::SourceFile>(source ? yaml::reparse(*source, std::move(text))
                                                                            : yaml::parse(file->name, std::move(text)));
        }
        mod.files.push_back(std::move(source));
    }
    return current.withEdited(std::move(mod)).withHandles(m_handles);
}

} // namespace espalier::edit

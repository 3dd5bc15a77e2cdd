#pragma once

#include "model/content/problems/diagnostic.h"
#include "model/content/result.h"
#include "model/pack/files.h"

#include <memory>

namespace espalier::pack {

/// Why a pack, or a part of it, is not read.
struct Refusal {
    content::Code code = content::Code::Syntax;
    std::string message;
    std::string member; ///< empty for the pack as a whole
    int line = 0;
};

template <typename T>
using OrRefusal = tl::expected<T, Refusal>;

inline tl::unexpected<Refusal> refuse(content::Code code, std::string message, std::string member = {})
{
    return tl::unexpected(Refusal{code, std::move(message), std::move(member)});
}

/// Where the files of a pack are read from: a zip (see Archive), or files that the game has unpacked.
class FileSource {
public:
    virtual ~FileSource() = default;

    /// The bytes that were handed over. They bound the work that reading them may cause.
    virtual std::size_t givenBytes() const = 0;
    /// Unpacked; 0 if there is no such file.
    virtual std::size_t sizeOf(const std::string& name) const = 0;
    /// Refuses a file past limits::fileBytes.
    OrRefusal<std::string> read(const std::string& name) const;

private:
    virtual OrRefusal<std::string> readBytes(const std::string& name, std::size_t size) const = 0;
};

using FileSourcePointer = std::shared_ptr<const FileSource>;

/// Holds unpacked files to the limits of a zip. Their names may be spelt `./a/b` or `a\b`, as a folder's listing does.
/// `zipBytes` is the size of the zip that they came from, or 0 if they were handed over as they are.
OrRefusal<FileSourcePointer> openUnpacked(Files files, std::size_t zipBytes = 0);

/// The refusals that every source shares.
tl::unexpected<Refusal> refuseUnsafePath(std::string_view name);
tl::unexpected<Refusal> refuseUnpackedSize();
tl::unexpected<Refusal> refuseUnreadable(std::string_view name, std::string_view reason);

} // namespace espalier::pack

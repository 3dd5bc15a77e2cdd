#include "model/pack/file_source.h"

#include "model/content/limits.h"
#include "model/content/source.h"
#include "model/content/text.h"

#include <fmt/core.h>

namespace espalier::pack {

using content::Code;

namespace {

class UnpackedFiles final : public FileSource {
public:
    UnpackedFiles(Files files, std::size_t bytes) : m_files(std::move(files)), m_bytes(bytes) {}

    std::size_t givenBytes() const override { return m_bytes; }

    std::size_t sizeOf(const std::string& name) const override
    {
        const auto file = m_files.find(name);
        return file == m_files.end() ? 0 : file->second.size();
    }

private:
    OrRefusal<std::string> readBytes(const std::string& name, std::size_t /*size*/) const override
    {
        const auto file = m_files.find(name);
        if (file == m_files.end())
            return refuseUnreadable(name, "No such file");
        return file->second;
    }

    Files m_files;
    std::size_t m_bytes;
};

} // namespace

OrRefusal<std::string> FileSource::read(const std::string& name) const
{
    const std::size_t size = sizeOf(name);
    if (size > limits::fileBytes)
        return refuse(Code::Limit, fmt::format("the file is larger than {} MiB", limits::fileBytes >> 20), name);
    return readBytes(name, size);
}

OrRefusal<FileSourcePointer> openUnpacked(Files files, std::size_t zipBytes)
{
    Files bySafePath;
    std::size_t total = 0;
    for (auto& [name, bytes] : files) {
        std::optional<std::string> path = content::safePath(name);
        if (!path)
            return refuseUnsafePath(name);
        if (bytes.size() > limits::unpackedBytes - total)
            return refuseUnpackedSize();
        total += bytes.size();
        bySafePath.emplace(std::move(*path), std::move(bytes));
    }
    return std::make_shared<const UnpackedFiles>(std::move(bySafePath), zipBytes > 0 ? zipBytes : total);
}

tl::unexpected<Refusal> refuseUnsafePath(std::string_view name)
{
    return refuse(Code::UnsafePath, fmt::format("the path {} leaves the pack", content::inQuotes(name)));
}

tl::unexpected<Refusal> refuseUnpackedSize()
{
    return refuse(Code::Limit, fmt::format("the pack unpacks to more than {} MiB", limits::unpackedBytes >> 20));
}

tl::unexpected<Refusal> refuseUnreadable(std::string_view name, std::string_view reason)
{
    return refuse(Code::Syntax, fmt::format("cannot read {} in the pack: {}", content::inQuotes(name), reason));
}

} // namespace espalier::pack

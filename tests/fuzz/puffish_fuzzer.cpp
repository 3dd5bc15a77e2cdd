#include "model/bridges/formats.h"
#include "tests/fuzz/listed_files.h"

#include <algorithm>
#include <cstdlib>

using namespace espalier;

namespace {

/// Escapes still bring every other character into the texts.
tl::expected<std::string, int> decodeAscii(std::string_view bytes)
{
    if (std::ranges::any_of(bytes, [](unsigned char byte) { return byte >= 0x80; }))
        return tl::unexpected(1);
    return std::string(bytes);
}

} // namespace

/// Whatever is imported must be a well-formed mod, whose export is the source's files as they were.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    const bridges::Format& format = *bridges::findFormat("puffish");
    const pack::Files files = test::listedFiles({data, size});
    bridges::ImportSource source{.path = "fuzz", .modName = "fuzz", .oneFile = size % 2 == 0, .decode = decodeAscii};
    for (const auto& [name, bytes] : files) {
        const bool isHidden = ('/' + name).find("/.") != std::string::npos;
        if (decodeAscii(name) && content::safePath(name) == name && !isHidden && format.needsFile(name))
            source.files.push_back({name, bytes});
    }
    Result<bridges::Imported> imported = format.read(source);
    if (!imported)
        return 0;
    const content::Content content =
        content::merge(std::array{std::make_shared<const content::SourceMod>(std::move(imported->mod))});
    const picture::Picture picture = picture::open(content, picture::Effort::Quick);
    const Result<bridges::Exported> exported = format.writeFolder({content, picture}, "fuzz");
    const auto isAsGiven = [&](const bridges::File& file) {
        return std::ranges::find(source.files, file) != source.files.end();
    };
    if (content::hasErrors(content.problems) || !exported || !std::ranges::all_of(exported->files, isAsGiven))
        std::abort();
    return 0;
}

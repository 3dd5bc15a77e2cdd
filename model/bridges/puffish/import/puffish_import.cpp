#include "model/bridges/puffish/import/discovery.h"
#include "model/bridges/puffish/import/mod_writer.h"
#include "model/bridges/puffish/puffish.h"
#include "model/content/limits.h"

#include <fmt/core.h>

namespace espalier::bridges {

Result<Imported> readPuffish(const ImportSource& source)
{
    const auto withinSource = [&](const Failure& failure) { return fail(source.path + '/' + failure.message); };
    const content::Content noContent;
    Losses notes(noContent);
    Result<puffish::Original> original = puffish::discoverPack(source, notes);
    if (!original)
        return withinSource(original.error());
    if (original->categories.empty())
        return fail(source.path + " holds no category of Pufferfish's Skills, which is a folder with skills.json, "
                                  "definitions.json and connections.json");
    Result<puffish::ModTexts> texts = puffish::writeMod(*original, source.modName, source.oneFile, notes);
    if (!texts)
        return withinSource(texts.error());

    std::string& record = (*texts)[source.oneFile ? "mod.yaml" : "puffish.yaml"];
    record += (record.empty() ? "" : "\n") + puffish::yamlOf(*original);
    for (const auto& [name, text] : *texts) {
        if (text.size() > limits::fileBytes)
            return fail(fmt::format("{}: the mod's {} would be larger than {} MiB", source.path, name,
                                    limits::fileBytes >> 20));
    }
    content::SourceMod mod = puffish::parseMod(std::move(*texts), source.oneFile);
    for (const content::FilePointer& file : mod.files) {
        if (!file->problems.empty())
            return fail(
                fmt::format("{}: a mod cannot hold this pack: {}", source.path, file->problems.front().message));
    }
    return Imported{std::move(mod), notes.notes()};
}

} // namespace espalier::bridges

#pragma once

#include "model/bridges/format.h"

/// The Minecraft mod Pufferfish's Skills. Each of its categories is a discipline.
namespace espalier::bridges {

/// A data pack.
Result<Exported> writePuffish(const pack::Shipment& shipment, std::string_view stem);
/// The same, but an imported pack's files lie as they did.
Result<Exported> writePuffishFolder(const pack::Shipment& shipment, std::string_view stem);
/// Takes the errors that an imported pack already had out of `errors`, and gives them.
std::vector<content::Diagnostic> takePuffishFaults(const content::Content& content,
                                                   std::vector<content::Diagnostic>& errors);

/// From any folder or archive that holds categories somewhere.
Result<Imported> readPuffish(const ImportSource& source);
/// Whether a file can be part of a pack, or give its texts.
bool isPuffishFile(std::string_view name);
bool marksPuffishFolder(std::string_view name);

inline constexpr Format puffishFormat{
    .name = "puffish",
    .title = "Pufferfish's Skills pack",
    .container = Container::Zip,
    .write = writePuffish,
    .extension = "zip",
    .writeFolder = writePuffishFolder,
    .takeOldFaults = takePuffishFaults,
    .read = readPuffish,
    .patterns = "*.zip *.jar",
    .needsFile = isPuffishFile,
    .marksFolder = marksPuffishFolder,
};

} // namespace espalier::bridges

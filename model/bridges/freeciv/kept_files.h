#pragma once

#include "model/bridges/format.h"

/// A mod keeps the files that it was imported from in a section that the editor neither reads nor shows. Each line is
/// quoted and the line ends are named, so that nothing which git or a text editor does to the YAML can change them.
namespace espalier::bridges::freeciv {

/// The YAML of that section.
std::string keptSection(const FileSet& files);

/// The main file first; none if the mod was not imported.
Result<FileSet> keptFilesOf(const content::SourceMod& mod);

} // namespace espalier::bridges::freeciv

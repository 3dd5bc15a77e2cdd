#pragma once

#include "model/edit/snapshot.h"

#include <initializer_list>

namespace espalier::test {

/// A one-file mod, whose file is named after its id.
content::ModPointer modOf(std::string yaml);
/// A folder of files, by name and text.
content::ModPointer folderOf(std::string folder, const std::map<std::string, std::string>& files);

/// One-file mods; the last is the edited one.
edit::Snapshot snapshotOf(std::initializer_list<std::string> mods);
content::Content contentOf(std::initializer_list<std::string> mods);

/// The text of a file with no entries, whose aliases make so many thousand values.
std::string aliasesMaking(int thousands);

/// Sorted, with a space between.
std::string codesOf(std::span<const content::Diagnostic> diagnostics);

} // namespace espalier::test

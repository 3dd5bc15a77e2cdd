#pragma once

#include "model/content/limits.h"
#include "model/content/source.h"

namespace espalier::storage {

/// Null for a file that does not exist.
using Bytes = std::shared_ptr<const std::string>;

bool sameBytes(const Bytes& a, const Bytes& b);
/// An empty file in place of none.
Bytes orEmpty(const Bytes& bytes);

/// A mod's YAML, icons, arrangement and baseline, by their paths in the mod. YAML is in UTF-8, however it is stored.
using Files = std::map<std::string, Bytes, std::less<>>;

Files filesOf(const content::SourceMod& mod);
Bytes bytesOf(const Files& files, std::string_view name);
/// One of the mod's YAML files, or null.
content::FilePointer fileNamed(const content::SourceMod& mod, const std::string& name);

struct Change {
    std::string name;
    Bytes before;
    Bytes after;
};

/// Sorted by name.
using Changes = std::vector<Change>;

Changes changesBetween(const Files& before, const Files& after);

/// What edits did to a mod that is stored as `stored`. It deletes no icon, adds only those that are used, and leaves
/// the arrangement alone.
Changes editsOf(const content::SourceMod& mod, const Files& stored);
/// Whether there are any. It is quick when a YAML file was edited, however many icons there are.
bool hasEdits(const content::SourceMod& mod, const Files& stored);

void applyChanges(Files& files, const Changes& changes);
content::SourceMod withChanges(content::SourceMod mod, const Changes& changes);

/// A file of a mod, read from its text. What the same file of `previous` has in common with it is not read again.
content::FilePointer parseLike(const std::string& name, std::string text, const content::SourceMod* previous,
                               std::size_t aliasAllowance = limits::aliasedValues);

/// Whether two mods hold the same, wherever they lie.
bool sameMod(const content::SourceMod& a, const content::SourceMod& b);

/// `mod.layout`, or `<name>.layout` for a one-file mod.
std::string arrangementName(const content::SourceMod& mod);

} // namespace espalier::storage

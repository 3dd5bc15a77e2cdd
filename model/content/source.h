#pragma once

#include "model/content/problems/diagnostic.h"
#include "model/content/value.h"

#include <functional>
#include <map>

namespace espalier::content {

inline constexpr int none = -1;

/// Where in its mod an entry is written.
struct SourceIndex {
    int file = none;
    int section = none;
    int entry = none;

    auto operator<=>(const SourceIndex&) const = default;
};

struct SourceEntry {
    Value value;
    /// Added to the lines of the value's marks, so that an edit higher up need not read this entry again.
    int lineShift = 0;
    /// The whole lines that hold the entry, where they can be read on their own; else both are 0.
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
};

/// A top-level key. A list gives an entry for each item, and any other value is one entry.
struct SourceSection {
    std::string key;
    Mark mark;
    std::vector<SourceEntry> entries;
};

/// What a file takes of `limits::aliasedValues`, which all the files of a mod share.
struct AliasCount {
    std::size_t made = 0;
    std::size_t refused = 0; ///< what the alias at which reading stopped would have added
};

/// A mod's file as read, before any id is resolved. See yaml::parse.
struct SourceFile {
    std::string name; ///< its path in the mod, with forward slashes
    std::string text; ///< every byte; empty in a pack
    std::vector<SourceSection> sections;
    std::vector<Diagnostic> problems; ///< with `file` left empty
    bool whole = true;                ///< false if reading stopped early; such a file is never rewritten
    AliasCount aliased;
};

/// An icon file that a mod names. One that does not exist has no Asset.
struct Asset {
    enum class Status : std::uint8_t { Loaded, OutsideMod, TooLarge, Unreadable };

    Status status = Status::Loaded;
    std::shared_ptr<const std::string> bytes;
    /// Why it is unreadable, or the features of a loaded SVG that cannot be drawn. May be empty.
    std::string flaw;
    bool inspected = false; ///< false while nothing has looked at the bytes, so that `status` and `flaw` are presumed
};

using FilePointer = std::shared_ptr<const SourceFile>;
using Assets = std::map<std::string, Asset, std::less<>>;

struct SourceMod {
    enum class Form : std::uint8_t { Folder, OneFile, Pack };

    Form form = Form::Folder;
    /// What stands before a file's name in diagnostics: the folder or pack as the user gave it. May be empty.
    std::string folder;
    std::vector<FilePointer> files;                                          ///< in path order
    std::shared_ptr<const Assets> assets = std::make_shared<const Assets>(); ///< by safePath
    std::shared_ptr<const std::string> arrangement; ///< the saved arrangement's text, if there is one
    std::vector<Diagnostic> problems;               ///< met while finding and reading the files
    /// The text of the record of the values that its patches replace, if there is one. No pack holds it.
    std::shared_ptr<const std::string> baseline;

    /// `folder`, but only the last name of one that is built into the program, where no user could look it up.
    std::string citedFolder() const;
    std::string pathOf(const SourceFile& file) const;
    const SourceEntry& entryAt(SourceIndex index) const;
};

using ModPointer = std::shared_ptr<const SourceMod>;

/// Calls `visit(index, file, entry)` for each entry of the sections with that key, empty ones apart.
void forEachEntry(const SourceMod& mod, std::string_view section,
                  const std::function<void(SourceIndex, const SourceFile&, const SourceEntry&)>& visit);

struct Dependency {
    std::string id;
    std::string version; ///< a range such as `>=1.1`; empty for any
    bool optional = false;
};

/// What must be known of a mod before merging, to find the others. Ids are in lower case.
struct ModHeader {
    std::string id; ///< empty if the files hold no usable one
    std::vector<Dependency> dependencies;
};

ModHeader headerOf(const SourceMod& mod);

/// A relative path without `.` and `..`, with forward slashes; none if it leaves the mod or is a URL.
std::optional<std::string> safePath(std::string_view path);

/// The safe paths of the icons that the mod's entries and patches name, sorted.
std::vector<std::string> iconPathsOf(const SourceMod& mod);

} // namespace espalier::content

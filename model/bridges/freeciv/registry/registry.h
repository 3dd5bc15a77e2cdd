#pragma once

#include "model/bridges/format.h"

/// Freeciv's rulesets are written in its "registry" format: sections of entries, as in an INI file.
namespace espalier::bridges::freeciv {

/// Bytes of a file.
struct Range {
    std::size_t begin = 0;
    std::size_t end = 0;

    std::string_view in(std::string_view text) const { return text.substr(begin, end - begin); }
};

/// One number, truth value or string.
struct Token {
    content::Value value;
    Range whole;               ///< with its quotes, and the `_( )` that marks it for translation
    std::optional<Range> body; ///< what stands between double quotes
};

struct Entry {
    std::string key;
    /// A scalar, a list of them, or for a table a list of rows, the headings first.
    content::Value value;
    std::vector<Token> tokens; ///< none for a table
    int file = 0;
    int line = 0;
    Range lines;   ///< with the last line break
    Range written; ///< the value
};

/// Lines of one section, from its heading or an entry to an entry, with no include among them.
struct Block {
    int file = 0;
    Range lines;
};

struct Section {
    std::string name;
    int line = 0;
    std::vector<Entry> entries;
    std::vector<Block> blocks; ///< never empty; a section can be taken up again, also in another file

    /// In any letter case; null if there is none.
    const Entry* find(std::string_view key) const;
    /// Nothing if there is no such entry.
    content::Value valueOf(std::string_view key) const;
};

/// An `*include` whose file was not read.
struct UnreadInclude {
    std::string name;
    int file = 0;
    int line = 0;
};

struct Registry {
    FileSet files;    ///< the main one, and then those that it includes
    std::string path; ///< of the main file, for messages
    std::vector<Section> sections;
    std::vector<UnreadInclude> unread;

    /// Null if there is none.
    const Section* find(std::string_view name) const;
    /// `path:line`
    std::string cite(int file, int line) const;
};

/// Follows the includes that name a `.ruleset` file in the main file's folder. A failure reads `file:line: message`.
Result<Registry> readRegistry(File main, std::string path, const NeighbourReader& readNeighbour);

} // namespace espalier::bridges::freeciv

#pragma once

#include "model/pack/writing/write.h"

/// The one interface of everything that Espalier reads and writes beside mods. A format sees only named files in
/// memory; `editor/storage` gets them from a file, a folder or a zip, and puts them back.
namespace espalier::bridges {

struct File {
    std::string name; ///< a relative path, with `/`
    std::string bytes;

    bool operator==(const File&) const = default;
};

using FileSet = std::vector<File>;

/// How a set of files lies on disk.
enum class Container : std::uint8_t {
    File,   ///< The first is the file that the user names. An export writes any others from its folder.
    Folder, ///< Written as a folder; read from a folder or a zip, in the order of the names.
    Zip,    ///< Written as a zip; read like a folder.
};

struct Exported {
    FileSet files;
    std::vector<std::string> notes; ///< for the user: what the format cannot express, by name
};

/// Gives a file's text in UTF-8, or the first line that is no valid text.
using Decoder = std::function<tl::expected<std::string, int>(std::string_view bytes)>;

/// Gives the bytes of a file by its path from the folder of the one that is imported; none if there is no such file.
using NeighbourReader = std::function<Result<std::optional<std::string>>(std::string_view name)>;

struct ImportSource {
    std::string path; ///< as the user gave it, for messages
    FileSet files;
    std::string modName;
    bool oneFile = false; ///< whether to make a one-file mod, and not a folder
    Decoder decode = [](std::string_view bytes) { return std::string(bytes); };
    /// For a spreadsheet: the user's choices, as a field and a heading, which overrule what is guessed.
    std::vector<std::pair<std::string, std::string>> columns;
    std::string location; ///< the absolute path, with `/`; may be empty
    /// For a file that names others.
    NeighbourReader readNeighbour = [](std::string_view) { return std::nullopt; };
    std::string encoding = "UTF-8"; ///< that `decode` expects, for messages
};

struct Imported {
    content::SourceMod mod; ///< new, and not yet anywhere on disk
    std::vector<std::string> notes;
};

/// What is known of a source before it is read.
struct SourceInfo {
    std::string path;
    std::string name; ///< the path's last part
    bool isFolder = false;
    std::string firstBytes;
};

/// A format that lacks `write` or `read` goes one way only.
struct Format {
    std::string_view name;  ///< for `--target` and `--from`
    std::string_view title; ///< for menus, in English
    Container container = Container::File;

    /// The content has no errors. `stem` is the output's name without its extension.
    Result<Exported> (*write)(const pack::Shipment& shipment, std::string_view stem) = nullptr;
    std::string_view extension; ///< of an export, without the dot
    bool needsPicture = true;   ///< if not, no layout is computed and the shipment's picture is empty
    bool drawsIcons = false;    ///< if not, the shipment needs no rasteriser
    /// Optional: the file among the program's templates that `write` needs as the shipment's `templateText`.
    std::string_view templateName;

    /// Optional, beside a zip: the files for an export to a folder.
    Result<Exported> (*writeFolder)(const pack::Shipment& shipment, std::string_view stem) = nullptr;
    /// Optional: takes those errors out that an imported source had already, and gives them. They stop no export.
    std::vector<content::Diagnostic> (*takeOldFaults)(const content::Content& content,
                                                      std::vector<content::Diagnostic>& errors) = nullptr;

    Result<Imported> (*read)(const ImportSource& source) = nullptr;
    std::string_view patterns; ///< of the files to import, such as `*.csv *.tsv`
    /// Optional: which files of a folder or a zip `read` needs. The others are not read at all.
    bool (*needsFile)(std::string_view name) = nullptr;
    /// Optional: whether a file of this name makes the folders around it ones to import.
    bool (*marksFolder)(std::string_view name) = nullptr;
    /// Optional: the names of files that users mistake for this format. File > Open hands it those too.
    bool (*isLookalike)(std::string_view name) = nullptr;
    /// Optional: fails on such a file with advice on how to convert it.
    Result<void> (*refuseLookalike)(const SourceInfo& source) = nullptr;
};

} // namespace espalier::bridges

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

/// Each command as a function of its arguments, which `parser.cpp` binds to CLI11. That is slow to compile, so this
/// header includes nothing of the project.
///
/// A command runs without any QCoreApplication, so that one that draws can make a QGuiApplication.
namespace espalier::cli {

/// The program's exit status.
enum class Status : std::uint8_t { Fine, Failed, WrongUsage, Different };

/// `MOD...` and `--json`
struct ReportArguments {
    std::vector<std::string> mods;
    bool json = false;
};

/// `MOD KIND ID`
struct EntryArguments {
    std::string mod;
    std::string kind;
    std::string id;
};

/// What a player has and does; see `player.h`. A command declares those that it takes.
struct PlayerArguments {
    std::optional<std::string> code;
    std::optional<std::string> build;
    std::string have;
    std::optional<std::string> respec;
    std::string grant;
    std::string take;
    std::string swap;
    std::string refund;
};

struct BarsArguments : ReportArguments {
    PlayerArguments player;
    std::string mode;
    bool csv = false;
};
Status runBars(const BarsArguments& arguments);

struct BestArguments : ReportArguments {
    PlayerArguments player;
    std::string stat;
    double seconds = 10;
};
Status runBest(const BestArguments& arguments);

struct CastArguments : ReportArguments {
    PlayerArguments player;
    std::optional<std::string> press;
    std::optional<std::string> keys;
    std::string mode;
};
Status runCast(const CastArguments& arguments);

struct CheckArguments : ReportArguments {
    bool strict = false;
};
Status runCheck(const CheckArguments& arguments);

struct DiffArguments {
    std::string oldVersion;
    std::string newVersion;
    bool json = false;
    bool exitCode = false;
};
Status runDiff(const DiffArguments& arguments);

struct ExportArguments {
    std::vector<std::string> mods;
    std::string target = "pack";
    bool alone = false;
    bool watch = false;
    std::string output;
};
Status runExport(const ExportArguments& arguments);

struct ImportArguments {
    std::string from;
    std::string source;
    std::string output;
    std::string into;
    bool deleteMissing = false;
    std::vector<std::string> columns; ///< each as FIELD=HEADING
    std::string encoding;
};
Status runImport(const ImportArguments& arguments);

struct LayoutArguments : ReportArguments {
    std::string effort;
};
Status runLayout(const LayoutArguments& arguments);

struct NewArguments {
    std::string folder;
    std::optional<std::string> name;
    std::vector<std::string> depends;
};
Status runNew(const NewArguments& arguments);

struct PatchesArguments {
    std::string mod;
    bool json = false;
    bool record = false;
    bool keepAll = false;
    std::vector<std::string> keep;
    std::vector<std::string> drop;
};
Status runPatches(const PatchesArguments& arguments);

struct RenameArguments : EntryArguments {
    std::string newId;
    bool noAlias = false;
};
Status runRename(const RenameArguments& arguments);

struct RenderArguments {
    std::vector<std::string> mods;
    std::optional<std::string> discipline;
    bool dark = false;
    std::string output;
};
Status runRender(const RenderArguments& arguments);

Status runSchema(const ReportArguments& arguments);

struct SetArguments : EntryArguments {
    std::string field;
    std::optional<std::string> value;
    bool reset = false;
};
Status runSet(const SetArguments& arguments);

Status runShow(const ReportArguments& arguments);

Status runSpells(const ReportArguments& arguments);

struct TidyArguments {
    std::string mod;
    std::string effort;
};
Status runTidy(const TidyArguments& arguments);

struct UnlockArguments : ReportArguments {
    PlayerArguments player;
};
Status runUnlock(const UnlockArguments& arguments);

/// The choices for `KIND`, `--target` and `--from`.
std::vector<std::string> kindNames();
std::vector<std::string> exportFormatNames();
std::vector<std::string> importFormatNames();

} // namespace espalier::cli

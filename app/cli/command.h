#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <vector>

namespace espalier::cli {

/// The program's exit status.
enum class Status : std::uint8_t { Fine, Failed, WrongUsage };

struct Option {
    enum class Takes : std::uint8_t { Nothing, One, Many };

    /// `--json`, `-o,--output` or, for an argument by position, `MOD`. Arguments knows it by its last name.
    std::string names;
    std::string help;
    Takes takes = Takes::One;
    bool required = false;
    std::vector<std::string> choices; ///< in any letter case; empty for any text
};

/// `MOD...`
Option modsOption();
/// `--json`
Option jsonOption();

class Arguments {
public:
    using Values = std::map<std::string, std::vector<std::string>, std::less<>>;

    explicit Arguments(Values values) : m_values(std::move(values)) {}

    bool has(std::string_view name) const { return m_values.contains(name); }
    std::string value(std::string_view name, std::string_view fallback = {}) const;
    std::vector<std::string> values(std::string_view name) const;
    /// The values split at commas, trimmed, and without empty ones: `--take a,b`.
    std::vector<std::string> list(std::string_view name) const;

private:
    Values m_values;
};

/// A command runs without any QCoreApplication, so that one that draws can make a QGuiApplication.
struct Command {
    std::string name;
    std::string help;
    std::vector<Option> options;
    std::function<Status(const Arguments&)> run;
};

/// Each command's file calls this once: `const bool checkAdded = addCommand({...});`.
bool addCommand(Command command);
/// By name.
const std::map<std::string, Command>& commands();

} // namespace espalier::cli

#include "app/cli/command.h"

#include "model/content/text.h"

#include <ranges>

namespace espalier::cli {
namespace {

std::map<std::string, Command>& registry()
{
    static std::map<std::string, Command> byName;
    return byName;
}

} // namespace

Option modsOption()
{
    return {.names = "MOD",
            .help = "Mod folders, YAML files or packs; dependencies are found among their siblings",
            .takes = Option::Takes::Many,
            .required = true};
}

Option jsonOption()
{
    return {.names = "--json", .help = "Print JSON", .takes = Option::Takes::Nothing};
}

std::string Arguments::value(std::string_view name, std::string_view fallback) const
{
    const auto found = m_values.find(name);
    return found == m_values.end() ? std::string(fallback) : found->second.back();
}

std::vector<std::string> Arguments::values(std::string_view name) const
{
    const auto found = m_values.find(name);
    return found == m_values.end() ? std::vector<std::string>() : found->second;
}

std::vector<std::string> Arguments::list(std::string_view name) const
{
    std::vector<std::string> items;
    for (const std::string& value : values(name)) {
        for (const auto part : std::views::split(value, ',')) {
            if (const auto item = content::trimmed({part.begin(), part.end()}); !item.empty())
                items.emplace_back(item);
        }
    }
    return items;
}

bool addCommand(Command command)
{
    std::string name = command.name;
    return registry().emplace(std::move(name), std::move(command)).second;
}

const std::map<std::string, Command>& commands()
{
    return registry();
}

} // namespace espalier::cli

#pragma once

#include "editor/storage/changes.h"

namespace espalier::test {

/// One version of a mod, every file of which tells its number. From each version to the next, all files change, one
/// goes and one comes.
inline storage::Files numberedMod(int number)
{
    const std::string stamp = "# " + std::to_string(number) + "\n";
    storage::Files files;
    const auto add = [&](const std::string& name, const std::string& text) {
        files[name] = std::make_shared<const std::string>(stamp + text);
    };
    add("mod.yaml", "mod: {id: m, version: " + std::to_string(number) + "}\n");
    add("mod.layout", {});
    add("only" + std::to_string(number) + ".yaml", {});
    for (const char* name : {"skills/a.yaml", "skills/b.yaml", "spells.yaml"})
        add(name, std::string(20'000, '#'));
    return files;
}

inline int numberOf(const storage::Files& files)
{
    return std::stoi(files.at("mod.yaml")->substr(2));
}

} // namespace espalier::test

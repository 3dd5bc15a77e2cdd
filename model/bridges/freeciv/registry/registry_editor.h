#pragma once

#include "model/bridges/freeciv/registry/strings.h"

namespace espalier::bridges::freeciv {

/// Whether an entry can have this name and this value: a scalar, a list of them, or a list of such rows.
bool isWritable(std::string_view key, const content::Value& value);

/// Gathers changes to a registry, and makes them by replacing as few bytes as it can. What it is given must be
/// writable, and no entry may be changed twice.
class RegistryEditor {
public:
    explicit RegistryEditor(const Registry& registry) : m_registry(registry), m_replacements(registry.files.size()) {}

    /// Nothing removes the entry. A new one goes below that named `after` or, without such a one, last.
    void set(const Section& section, std::string_view key, const content::Value& value, std::string_view after = {});
    void remove(const Section& section);
    /// At the end of the main file.
    void append(std::string_view name, std::span<const content::Member> entries);

    FileSet finish() &&;

private:
    std::string_view textOf(int file) const { return m_registry.files[file].bytes; }
    void insert(const Section& section, std::string_view key, const content::Value& value, std::string_view after);
    void change(const Entry& entry, const content::Value& value);
    void change(const Entry& entry, const Token& token, const content::Value& value);

    const Registry& m_registry;
    std::vector<std::vector<Replacement>> m_replacements; ///< by file
    std::string m_appended;
};

} // namespace espalier::bridges::freeciv

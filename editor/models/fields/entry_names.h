#pragma once

#include "model/content/content.h"
#include "model/content/problems/diagnostic.h"

#include <QString>

#include <unordered_map>

namespace espalier::editor {

/// What the editor calls entries: by name, with the id where two share a name. The content must outlive it.
class EntryNames {
public:
    EntryNames(const content::Content& content, int editedMod) : m_content(&content), m_editedMod(editedMod) {}

    const content::Content& content() const { return *m_content; }

    QString of(content::Kind kind, int entry) const;
    /// For an id in full, or as the edited mod writes it. One that means nothing is given back.
    QString of(content::Kind kind, std::string_view id) const;
    int find(content::Kind kind, std::string_view id) const;

    /// Without the mod, if that is the edited one.
    std::string_view bareId(std::string_view id) const;
    /// Likewise for each stat in a formula. Any other text is given back.
    std::string bareFormula(const std::string& text) const;

    /// A problem's message, with names for the ids in it.
    QString messageOf(const content::Diagnostic& problem) const;

private:
    std::optional<QString> nameInMessage(const content::Diagnostic& problem, const std::string& id) const;

    const content::Content* m_content;
    int m_editedMod;
    /// How many entries bear each name, by kind. It is filled when first asked.
    mutable std::map<content::Kind, std::unordered_map<std::string_view, int>> m_bearers;
};

} // namespace espalier::editor

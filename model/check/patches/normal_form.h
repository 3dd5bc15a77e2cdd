#pragma once

#include "model/content/fields/fields.h"

namespace espalier::check {

/// Spells values so that two that mean the same have the same JSON: former ids become present ones, `2.0` becomes `2`,
/// and keys are sorted, as are lists whose order does not count.
class NormalForm {
public:
    /// Learns the former ids of its entries.
    void addAliasesOf(const content::Content& content);

    /// With an empty path, the value is a map of an entry's fields.
    content::Value of(content::Kind kind, std::string_view path, const content::Value& value) const;
    std::string textOf(content::Kind kind, std::string_view path, const content::Value& value) const;

private:
    content::Value normalised(const content::Value& value, bool sortsLists) const;
    std::string withPresentIds(std::string_view text) const;

    std::map<std::string, std::string, std::less<>> m_presentIds;
};

} // namespace espalier::check

#pragma once

#include "model/diff/compare.h"
#include "model/diff/report.h"
#include "tests/support/mods.h"

#include <QString>

namespace espalier::test {

/// Of two versions of the mod `m`, which has the discipline `d` unless the text gives it others.
inline diff::Difference differenceOf(const std::string& before, const std::string& after)
{
    const auto contentWith = [](const std::string& text) {
        const bool hasDisciplines = text.starts_with("disciplines:");
        return contentOf({"mod: {id: m}\n" + (hasDisciplines ? text : "disciplines: [{id: d}]\n" + text)});
    };
    return diff::compare(contentWith(before), contentWith(after));
}

/// What `espalier diff` would print, less its summary.
inline QString reportOf(const diff::Difference& difference)
{
    return QString::fromStdString(diff::toText(difference)).section(u'\n', 0, -3);
}

inline QString reportOf(const std::string& before, const std::string& after)
{
    return reportOf(differenceOf(before, after));
}

} // namespace espalier::test

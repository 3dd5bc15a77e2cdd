#pragma once

#include "model/check/check.h"
#include "tests/support/mods.h"
#include "tests/support/skill_rules.h"

#include <QString>

namespace espalier::test {

/// What `espalier check` finds in some one-file mods.
struct Checked {
    explicit Checked(std::initializer_list<std::string> mods)
        : content(contentOf(mods)), found(check::checkAll(content))
    {
    }

    /// Each code with the id of its subject, in order: `cycle m:a, unreachable m:b`.
    std::string summary() const
    {
        std::string text;
        for (const content::Diagnostic& problem : found)
            text.append(text.empty() ? "" : ", ").append(nameOf(problem.code)).append(" " + problem.ids.at(0));
        return text;
    }

    QString message() const { return QString::fromStdString(found.at(0).message); }

    content::Content content;
    std::vector<content::Diagnostic> found;
};

} // namespace espalier::test

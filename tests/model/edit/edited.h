#pragma once

#include "model/edit/entry_edits.h"
#include "model/yaml/parse.h"
#include "tests/support/mods.h"
#include "tests/support/suite.h"

namespace espalier::test {

inline content::Value parsed(std::string_view yaml)
{
    return yaml::parseValue(yaml).value();
}

inline content::Target skillNamed(std::string id)
{
    return {content::Kind::Skill, std::move(id)};
}

/// The edited mod's text after an edit, with the codes of any problems that it has; or why the edit was refused.
inline QString textAfter(const Result<edit::Snapshot>& edited)
{
    if (!edited)
        return QString::fromStdString("refused: " + edited.error().message);
    std::string text;
    for (const content::FilePointer& file : edited->edited().files)
        text += file->text;
    return QString::fromStdString(text + codesOf(edited->content().problems));
}

inline QString textAfter(const Result<edit::Added>& added)
{
    return textAfter(added.map([](const edit::Added& one) { return one.snapshot; }));
}

} // namespace espalier::test

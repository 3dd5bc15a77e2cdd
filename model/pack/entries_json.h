#pragma once

#include "model/content/source.h"
#include "model/pack/file_source.h"

/// A mod's entries as JSON, with nothing lost. A scalar that JSON would respell, such as `007` or `1.10`, is written
/// `{"$plain": "007"}`, and a key that starts with `$` gets a second one.
namespace espalier::pack {

/// `{"skills": [...], ...}` with an entry on each line, in as many parts as keep each well under the file limit.
/// Its `mod` section declares `format`.
std::vector<std::string> writeEntries(const content::SourceMod& mod, int format = 1);

/// One of a pack's JSON files, each of which holds an object.
OrRefusal<content::Value> readJson(const std::string& name, std::string_view json, std::int64_t& valuesLeft);

/// Turns one part, as `readJson` gives it, back into a file of a mod of that format.
content::SourceFile toSourceFile(std::string name, const content::Value& sections, int format);

} // namespace espalier::pack

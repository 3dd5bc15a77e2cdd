#pragma once

#include "model/content/fields/fields.h"

/// The versions of the mod format. A mod's own files are always read as the current one. A packed mod is read as the
/// one that it was exported as, since keys that meant nothing then may have a meaning now.
namespace espalier::content {

inline constexpr int currentFormat = 2;

/// A field that is written so is not in use.
bool isBlankOrEmpty(const Value& value);

/// The format whose fields and meanings hold for the mod.
int formatReadIn(const Mod& mod);

/// The first format that has this kind of entry.
int formatOf(Kind kind);
/// The first format that takes this form of a field, or of a key within it.
int formatOfForm(const Field& field, const Member& written);

/// The earliest format in which what the mod writes keeps its meaning.
int formatUsedBy(const Mod& mod);
/// The latest that any of its mods uses.
int formatUsedBy(const Content& content);

/// A `mod` section that declares that format. Format 1 goes without saying.
Value declaringFormat(const Value& header, int format);

} // namespace espalier::content

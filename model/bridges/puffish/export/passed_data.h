#pragma once

#include "model/bridges/losses.h"

/// Minecraft's own settings, which entries give in `data.puffish`.
namespace espalier::bridges::puffish {

/// A skill's own keys, and then those of its tags.
content::Value puffishDataOf(const content::Content& content, int skill);

/// Empty if the stat stands for none.
const std::string& attributeOf(const content::Stat& stat);

/// Nothing if the data names none.
content::Value iconIn(const content::Value& data);

/// `fields` with an icon and with those keys of the entry's `data` that are `passed`. The mod rejects fields that it
/// does not know, so any key that is neither passed nor `readElsewhere` is reported and left out.
content::Value withPuffishData(content::Value fields, const content::Entry& entry, const content::Value& data,
                               std::initializer_list<std::string_view> passed,
                               std::initializer_list<std::string_view> readElsewhere, Losses& losses);

/// A discipline's `category.json`.
content::Value categoryOf(const content::Discipline& discipline, Losses& losses);
/// Its `experience.json`; nothing if it gives none.
content::Value experienceOf(const content::Discipline& discipline, Losses& losses);
/// `pack.mcmeta`.
Result<content::Value> packMeta(const content::Content& content);

} // namespace espalier::bridges::puffish

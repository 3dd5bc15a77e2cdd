#include "model/content/merge/text_history.h"

#include "model/content/fields/reader.h"
#include "model/content/merge/patches.h"
#include "model/content/merge/translations.h"
#include "model/content/text.h"

#include <ranges>

namespace espalier::content {

TextHistory::TextHistory(const Merging& merging) : m_merging(merging)
{
    for (int mod = 0; mod < std::ssize(merging.content.mods); ++mod) {
        for (const Written& written : merging.writtenIn(mod, patchesSection)) {
            const std::optional<Kind> kind = patchedKind(written.value());
            const int index = kind ? merging.content.findFrom(mod, *kind, Patch{written, *kind}.target().text()) : none;
            if (index != none)
                notePatch(*kind, index, written);
        }
    }
}

bool TextHistory::knowsPresentText(int mod, Kind kind, int index, const std::string& field)
{
    if (m_patched.empty() || kind == Kind::Mod || kind == Kind::Spellbar)
        return true;
    const auto textFor = [&](int reader) {
        const std::string_view text = textKnownTo(reader, {kind, index, field});
        return text.empty() && field == "name" ? localPart(m_merging.content.entry(kind, index).id) : text;
    };
    return textFor(mod) == textFor(everyMod);
}

void TextHistory::notePatch(Kind kind, int index, const Written& patch)
{
    for (const Member& member : patch.value()["set"].members()) {
        if (std::string field = lowered(member.key); field == "name" || field == "description" || field == "like")
            m_patched[{kind, index, std::move(field)}].push_back({patch.mod, member.value});
    }
    const std::string_view list = partsFieldOf(kind);
    if (list.empty() || (patch.value()["set"][list].isNothing() && patch.value()["add"][list].isNothing()))
        return;
    if (m_hasPartsNoted.emplace(kind, index).second) {
        const Written written = m_merging.writtenOf(m_merging.content.entry(kind, index));
        noteParts(kind, index, written.mod, written.value());
    }
    noteParts(kind, index, patch.mod, patch.value()["set"]);
    noteParts(kind, index, patch.mod, patch.value()["add"]);
}

void TextHistory::noteParts(Kind kind, int index, int mod, const Value& fields)
{
    const std::string_view list = partsFieldOf(kind);
    for (const Value& written : fields[list].items()) {
        const Value& id = written.isMap() ? written["id"] : written;
        const std::string part = lowered(trimmed(id.text()));
        m_patched[{kind, index, TextPath{list, part}.field()}].push_back(
            {mod, written["name"].text().empty() ? id : written["name"]});
        if (kind == Kind::Skill)
            m_patched[{kind, index, TextPath{list, part, "description"}.field()}].push_back(
                {mod, written["description"]});
    }
}

TextHistory::Version TextHistory::versionKnownTo(int mod, const Key& key) const
{
    const Content& content = m_merging.content;
    if (const auto patched = m_patched.find(key); patched != m_patched.end()) {
        for (const Version& version : patched->second | std::views::reverse) {
            if (mod == everyMod || mod == version.mod || content.mods[mod].buildsOn(version.mod))
                return version;
        }
    }
    const auto& [kind, index, field] = key;
    const Written written = m_merging.writtenOf(content.entry(kind, index));
    return {written.mod, written.value()[field]};
}

std::string_view TextHistory::textKnownTo(int mod, const Key& key)
{
    const auto& [kind, start, field] = key;
    std::vector<std::string_view*> chain;
    std::string_view text;
    for (int index = start; index != none;) {
        const auto [known, isNew] = m_known.try_emplace({mod, {kind, index, field}});
        if (!isNew) {
            text = known->second;
            break;
        }
        chain.push_back(&known->second);
        if (const Version own = versionKnownTo(mod, {kind, index, field});
            !isUnset(*findField(kind, field == "description" ? "description" : "name"), own.value)) {
            text = own.value.text();
            break;
        }
        const Version like = kind == Kind::Skill ? versionKnownTo(mod, {kind, index, "like"}) : Version();
        index = like.value.isScalar() ? m_merging.content.findFrom(like.mod, kind, like.value.text()) : none;
    }
    for (std::string_view* link : chain)
        *link = text;
    return text;
}

} // namespace espalier::content

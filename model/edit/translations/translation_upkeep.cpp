#include "model/edit/translations/translation_upkeep.h"

#include "model/content/fields/fields.h"
#include "model/content/merge/translations.h"
#include "model/content/text.h"
#include "model/edit/entry_edits.h"

#include <algorithm>

namespace espalier::edit {
namespace {

using content::NamedPart;
using content::Translation;

class TranslationUpkeep {
public:
    TranslationUpkeep(const Snapshot& before, const Snapshot& after)
        : m_before(before.content()), m_after(after.content()), m_mod(before.editedMod())
    {
    }

    std::vector<Translated> changes() &&
    {
        for (const Kind kind : content::allKinds) {
            for (int index = 0; index < m_before.count(kind); ++index)
                followEntry(kind, index);
        }
        return std::move(m_changes);
    }

private:
    /// One entry, before and after the edit.
    struct Pair {
        Kind kind = Kind::Skill;
        int old = content::none;
        int present = content::none;
    };

    void followEntry(Kind kind, int index)
    {
        const content::Entry& entry = m_before.entry(kind, index);
        const Pair pair{kind, index, entry.translations.empty() ? content::none : m_after.find(kind, entry.id)};
        // Renaming outdates no translation, even of an entry whose name defaults to its id.
        if (pair.present == content::none || m_after.entry(kind, pair.present).id != entry.id)
            return;
        for (const Translation& translation : entry.translations) {
            const std::string& old = *originalText(m_before, kind, index, translation.field);
            const std::string* present = originalText(m_after, kind, pair.present, translation.field);
            if (!present)
                followPart(pair, translation);
            else if (*present == old && translation.inherited)
                keepInherited(pair, translation);
            else if (*present != old && isOwn(translation) && isUntouched(pair, translation))
                write(pair, translation, translation.field, markOf(translation, old, *present));
        }
    }

    /// A tier, an option or a cast mode that gets another id in its place is still the same one.
    void followPart(const Pair& pair, const Translation& translation)
    {
        const std::vector<NamedPart> olds = namedPartsOf(m_before, pair.kind, pair.old);
        const std::vector<NamedPart> presents = namedPartsOf(m_after, pair.kind, pair.present);
        const content::Entry& entry = m_after.entry(pair.kind, pair.present);
        if (isOwn(translation))
            m_changes.push_back({translation.language, {pair.kind, entry.id}, translation.field, {}});
        if (olds.size() != presents.size() || translation.inherited)
            return;
        content::TextPath path = content::TextPath::of(translation.field);
        const auto old = std::ranges::find(olds, path.part, &NamedPart::id);
        const NamedPart& present = presents[old - olds.begin()];
        path.part = present.id;
        if (std::ranges::count(olds, present.id, &NamedPart::id) > 0 ||
            entry.translationOf(path.field(), translation.language))
            return;
        const auto isNameless = [](const NamedPart& part) { return content::equalIgnoringCase(*part.name, part.id); };
        const auto text = path.text == "name" ? &NamedPart::name : &NamedPart::description;
        const std::string& now = *(present.*text);
        const std::string& then =
            path.text == "name" && isNameless(*old) && isNameless(present) ? now : *((*old).*text);
        if (isOwn(translation) || then == now)
            write(pair, translation, path.field(), markOf(translation, then, now));
    }

    void keepInherited(const Pair& pair, const Translation& translation)
    {
        const content::Skill& skill = m_after.skills[pair.present];
        if (skill.given.contains(*findField(Kind::Skill, translation.field)) &&
            !skill.translationOf(translation.field, translation.language))
            write(pair, translation, translation.field, std::nullopt);
    }

    bool isOwn(const Translation& translation) const { return translation.mod == m_mod && !translation.inherited; }

    /// An edit that changes a text together with its translation outdates nothing.
    bool isUntouched(const Pair& pair, const Translation& old) const
    {
        const Translation* present = m_after.entry(pair.kind, pair.present).translationOf(old.field, old.language);
        return present && !present->inherited && present->text == old.text &&
               present->translatedFrom == old.translatedFrom;
    }

    /// None once the original is back to what was translated.
    static std::optional<std::string> markOf(const Translation& translation, const std::string& old,
                                             const std::string& present)
    {
        std::string from = translation.translatedFrom.value_or(old);
        return from == present ? std::nullopt : std::optional(std::move(from));
    }

    void write(const Pair& pair, const Translation& translation, std::string field, std::optional<std::string> from)
    {
        m_changes.push_back({translation.language,
                             {pair.kind, m_after.entry(pair.kind, pair.present).id},
                             std::move(field),
                             translation.text,
                             std::move(from)});
    }

    const content::Content& m_before;
    const content::Content& m_after;
    int m_mod;
    std::vector<Translated> m_changes;
};

} // namespace

Snapshot withTranslationsInStep(const Snapshot& before, const Snapshot& after)
{
    if (before.content().languages.empty())
        return after;
    const std::vector<Translated> changes = TranslationUpkeep(before, after).changes();
    return changes.empty() ? after : setTranslations(after, changes).value_or(after);
}

} // namespace espalier::edit

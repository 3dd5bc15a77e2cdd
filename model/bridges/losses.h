#pragma once

#include "model/content/content.h"

#include <initializer_list>

namespace espalier::bridges {

/// Gathers what a format cannot express, so that each kind of loss becomes one note that names every entry.
class Losses {
public:
    explicit Losses(const content::Content& content) : m_content(content) {}

    /// `what` is a phrase such as "prerequisites in another discipline are left out".
    void add(const std::string& what, const std::string& id);
    /// Every field that an entry of this kind sets, other than those carried. A field added to the mod format is thus
    /// reported by each format until it learns of it.
    void addFieldsBut(content::Kind kind, std::initializer_list<std::string_view> carried);
    void addEntries(content::Kind kind);
    /// For a format in which a skill has one price, and links alone come before it.
    /// Counts of the tag with the bare id `exceptTag` are the caller's to report.
    void addOtherPoolsAndTagCounts(std::string_view exceptTag = {});
    /// Elements, rules, spells, the spellbar's settings, tests, builds and translations, which no bridge carries.
    void addAllButSkillTrees();
    /// For a format that holds only the paths of icons.
    void addIconFiles();

    std::vector<std::string> notes() const;

private:
    const content::Content& m_content;
    std::map<std::string, std::vector<std::string>> m_ids;
};

/// Appends the content's warnings about icons, which a game would show wrongly or not at all.
void addIconWarnings(std::vector<std::string>& notes, const content::Content& content);

} // namespace espalier::bridges

#pragma once

#include "model/content/fields/fields.h"
#include "model/edit/snapshot.h"
#include "model/yaml/rewrite.h"

#include <deque>

namespace espalier::edit {

using content::Kind;
using content::none;
using content::SourceIndex;
using content::Value;

/// The edited mod's entries as values, for one edit to change. `finish` writes the differences into the text.
class WorkingCopy {
public:
    explicit WorkingCopy(const Snapshot& snapshot);

    /// As it was before the edit.
    const content::Content& content() const { return m_snapshot.content(); }
    const content::SourceMod& files() const { return m_snapshot.edited(); }
    int mod() const { return m_mod; }
    const std::string& modId() const { return content().mods[m_mod].id; }
    bool owns(Kind kind, int index) const { return content().entry(kind, index).place.mod == m_mod; }

    /// The index of an entry named in full, or as the edited mod would; `none`, and a refusal, if there is none.
    int find(const content::Target& target);

    const Value& entry(SourceIndex index) const;
    /// To be changed in place; making it nothing deletes it. `neighbors` is spelt `neighbours` while it is open.
    Value& open(SourceIndex index);
    /// Where the edited mod has its entries of a section.
    std::vector<SourceIndex> entriesIn(std::string_view section) const;

    /// After that entry if one is given, else at the end of the section: in that file or, with no name, in any.
    Value& append(std::string_view section, Value entry, const std::string& fileName = {},
                  std::optional<SourceIndex> after = {});
    /// The file in which a mod keeps such a section by custom.
    std::string customaryFile(std::string_view section) const;
    void moveBefore(SourceIndex moved, int position);
    void renameSection(SourceIndex section, std::string key);

    /// The path that the image has in the mod, to which it is added unless it is there.
    std::string addIcon(std::string_view fileName, const std::shared_ptr<const std::string>& bytes);

    /// Lets the edit change YAML anchors too, so that a rename leaves no old id in a shared template.
    void reachAnchors() { m_reachesAnchors = true; }

    /// Tells of an id that the edit adds or changes, so that handles follow. Rules and tests are followed unasked.
    void noteId(IdChange change);

    /// The edit fails, with the first reason given.
    void refuse(std::string reason);
    bool isRefused() const { return m_refusal.has_value(); }

    /// Translations follow what the edit did to their originals.
    Result<Snapshot> finish();

private:
    struct Addition {
        std::string file;
        std::string section;
        int sectionIndex = none;
        int position = 0;
        int movedFrom = none;
        Value value;
        SourceIndex origin; ///< of an entry that is moved
    };

    Value withUsualSpelling(SourceIndex index, const Value& entry, bool back) const;
    std::map<std::string, yaml::FileChange> changesByFile() const;
    /// For each entry that the section will have, where it is now; an empty index for a new one.
    std::vector<SourceIndex> originsIn(std::string_view section) const;
    Handles handlesIn(const Snapshot& after) const;

    Snapshot m_snapshot;
    int m_mod;
    std::map<SourceIndex, Value> m_opened;
    std::deque<Addition> m_additions;
    std::map<SourceIndex, std::string> m_sectionKeys;
    std::vector<IdChange> m_idChanges;
    std::shared_ptr<content::Assets> m_assets;
    std::optional<std::string> m_refusal;
    bool m_reachesAnchors = false;
};

} // namespace espalier::edit

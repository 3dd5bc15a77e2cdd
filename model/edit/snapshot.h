#pragma once

#include "model/content/content.h"

namespace espalier::edit {

/// An immutable stack of mods, one of which is being edited. Cheap to copy and safe to share between threads.
class Snapshot {
public:
    Snapshot(std::vector<content::ModPointer> mods, int edited);

    /// In the order given, which need not be the order of loading.
    std::span<const content::ModPointer> mods() const;
    int editedIndex() const;
    const content::SourceMod& edited() const { return *mods()[editedIndex()]; }

    /// Merged on first use.
    const content::Content& content() const { return *sharedContent(); }
    const content::ContentPointer& sharedContent() const;
    /// The edited mod's index in `content().mods`.
    int editedMod() const;

    Snapshot withEdited(content::SourceMod mod) const;

private:
    struct State;
    std::shared_ptr<State> m_state;
};

/// The files of a new mod: `mod.yaml`, `skills/<discipline>.yaml` and `spells.yaml`. One that extends no other
/// starts with an empty discipline.
content::SourceMod newMod(std::string_view name, std::span<const std::string> dependencies = {});

} // namespace espalier::edit

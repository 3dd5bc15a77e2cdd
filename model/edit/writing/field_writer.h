#pragma once

#include "model/edit/writing/reference_rewriting.h"

#include <set>

namespace espalier::edit {

/// Writes a change to a merged entry where it belongs: into the entry if it is the edited mod's, else into a patch.
class FieldWriter {
public:
    explicit FieldWriter(WorkingCopy& working);

    /// Checks the value first. Nothing takes away what the edited mod says of the field.
    void set(Kind kind, int index, std::string_view path, const Value& value);
    /// For a list of references whose order does not count. Items that it does not concern stay as they are written.
    void changeList(Kind kind, int index, const content::Field& field, std::span<const Value> removed,
                    std::span<const Value> added);
    /// Takes stats out of a field of another mod's entry, and leaves the rest to that mod and to other add-ons.
    void removeByPatch(Kind kind, int index, const content::Field& field, std::span<const Value> ids);
    /// Back to the default, even if another mod's entry says otherwise.
    void clear(Kind kind, int index, std::string_view field);
    void remove(Kind kind, int index);
    /// A skill with fewer prerequisites to choose from cannot go on asking for as many.
    void limitAnyCount(int skill, std::ptrdiff_t choicesLost);

    /// With each id as the edited mod should write it. A mod that it thereby comes to need joins its `depends`.
    Value spelled(const content::Field& field, const Value& value);
    /// False, and a refusal, if that mod cannot load before the edited one.
    bool dependOn(int mod, bool optionally);

private:
    using Key = std::pair<Kind, int>;

    Value& ownEntry(Kind kind, int index, std::string_view path);
    void setOwn(Kind kind, int index, const content::Field& field, std::string_view path, const Value& value);

    /// For a key of a cost, of effects or of expectations.
    void setKey(Kind kind, int index, const content::Field& field, std::string_view path, const Value& value);

    void setByPatch(Kind kind, int index, const content::Field& field, std::string_view path, const Value& value);
    /// The edited mod's patches of that entry, opened; with a new one if `needed` and there is none.
    std::span<Value* const> patchesOf(Kind kind, int index, bool needed);
    /// Removes a path and its subpaths from the entry's patches, except from the `set` of the patch `sparing`.
    void clearFromPatches(Kind kind, int index, std::string_view path, const Value* sparing = nullptr);
    /// Sets `key` as one key, although it may contain dots.
    static void setInPatch(Value& patch, std::string_view operation, std::string_view key, const Value& value);
    static void dropIfIdle(Value& patch);

    void setListByPatch(Kind kind, int index, const content::Field& field, const Value& value);
    /// Takes the ids that mean nothing out of a list, but for those in `kept`.
    void removeBrokenBut(Kind kind, int index, const content::Field& field, const Value& kept);
    void addAndRemove(Value& patch, const content::Field& field, const std::set<Key>& going,
                      const std::set<Key>& inBase, std::vector<Value> coming);
    /// What a list's item refers to; none for one that is broken.
    std::optional<Key> meaningOf(const content::Field& field, const Value& item) const;
    static Value joined(const Value& list, std::span<const Value> more);
    Value without(const content::Field& field, const Value& list, std::set<Key>& unwanted) const;
    Value keepingSpelling(const content::Field& field, const Value& old, const Value& wanted) const;

    WorkingCopy& m_working;
    std::multimap<Key, SourceIndex> m_writtenPatches;
    std::map<Key, std::vector<Value*>> m_patches;
    std::map<Kind, Value*> m_newSections;
    std::map<int, bool> m_newDependencies; ///< whether optional
};

} // namespace espalier::edit

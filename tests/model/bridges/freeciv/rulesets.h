#pragma once

#include "model/bridges/format.h"
#include "model/edit/entry_edits.h"

#include <QByteArray>

namespace espalier::test {

/// A small `techs.ruleset` with most of what the format can say.
QByteArray tidalRuleset();

/// As the mod `sea`, from `sea/techs.ruleset`.
Result<bridges::Imported> importRuleset(const QByteArray& ruleset);
Result<bridges::Exported> exportRuleset(const content::Content& content);

/// An imported ruleset under edit. Ids are bare, and values are YAML. Whatever is refused throws.
class EditedRuleset {
public:
    explicit EditedRuleset(const QByteArray& ruleset = tidalRuleset());

    EditedRuleset& set(const std::string& id, const std::string& path, std::string_view value);
    EditedRuleset& add(std::string_view fields, content::Kind kind = content::Kind::Skill);
    EditedRuleset& remove(const std::string& id);
    EditedRuleset& rename(const std::string& id, std::string_view newId, edit::FormerId formerId);

    const edit::Snapshot& snapshot() const { return m_snapshot; }
    /// A skill's field, as YAML.
    QByteArray field(const std::string& id, std::string_view path) const;
    /// The main file or, if the export is refused, the reason.
    QByteArray exported() const;
    QByteArray notes() const;

private:
    edit::Snapshot m_snapshot;
};

/// Throws unless `part` occurs exactly once.
QByteArray withChange(QByteArray text, const QByteArray& part, const QByteArray& replacement);

} // namespace espalier::test

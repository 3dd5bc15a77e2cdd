#pragma once

#include "model/content/links/link.h"
#include "model/edit/entry_edits.h"

/// What a new entry starts with.
namespace espalier::edit {

/// Adds one entry, with the name before its other fields.
Result<Added> addNamed(const Snapshot& snapshot, Kind kind, std::string name, const Value& fields = Value::ofMap({}));
Result<Snapshot> snapshotOf(const Result<Added>& added);

/// The fields of a skill that has such a link from this one, which must be in a discipline.
Value fieldsOfChild(const content::Content& content, int parent, content::LinkKind kind);
/// The fields of a skill with the same discipline, tier and prerequisites as this one.
Value fieldsOfSibling(const content::Content& content, int skill);
/// The fields that an entry of that kind cannot do without, or what must be added before it can have them.
Result<Value> requiredFields(const content::Content& content, Kind kind, int discipline = 0);
/// The first of the keys near the left hand that no element has; nothing if all are taken.
Value freeElementKey(const content::Content& content);

} // namespace espalier::edit

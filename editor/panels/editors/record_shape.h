#pragma once

#include "editor/models/fields/field_model.h"

#include <QString>

namespace espalier::editor {

struct RecordColumn {
    enum class Type : std::uint8_t {
        Text,
        Word,
        Id,
        Ids,
        Key,
        Number,
        Amount, ///< a number, a list by rank or a formula
        Flag,
        Icon,
        Typed, ///< as the entry's field of the same name is typed, or else as a key of the edited field
        Form,  ///< the form of the entry's field of the same name
    };

    std::string key;
    Type type = Type::Text;
    QString title;
    QString hint; ///< shown while it is empty, or for a number's least value
    int least = 0;
    /// What a Number is when it is left out of the record, what a blank Amount is, or what a checked Flag is.
    content::Value special;
};

/// A field with structure, seen as rows of a form. A record is a map with the columns' keys.
struct RecordShape {
    using Records = std::vector<content::Value>;

    std::vector<RecordColumn> columns;
    std::function<Records(const content::Value&)> toRecords;
    /// Records that say nothing are left out. Nothing if none is left.
    std::function<content::Value(Records)> fromRecords;
    bool isSingle = false;
    bool isOrdered = false;

    /// No columns if the field has no such structure.
    static RecordShape of(const FieldContext& context);
};

} // namespace espalier::editor

#include "model/bridges/csv/later_columns.h"

#include "model/content/fields/codec.h"
#include "model/content/text.h"
#include "model/edit/fields/field_text.h"

#include <algorithm>

namespace espalier::bridges {
namespace {

/// Whatever its ids mean.
bool suitsField(const content::Content& empty, const content::Field& field, std::string_view cell)
{
    const auto value = edit::fromFieldText(content::Kind::Skill, field.name, cell);
    if (!value)
        return false;
    const content::SourceEntry holder;
    content::Reader reader(empty, {0, nullptr, &holder}, content::Kind::Skill);
    content::Skill skill;
    field.codec->read(reader, field, *value, skill);
    return !hasErrors(reader.problems());
}

} // namespace

void keepOtherMeaningsAsData(Sheet& sheet)
{
    const content::Content empty = content::merge(std::array{std::make_shared<const content::SourceMod>()});
    for (std::size_t at = 0; at < sheet.columns.size(); ++at) {
        SheetColumn& column = sheet.columns[at];
        if (!column.field || column.field->sinceFormat == 1 || column.field->type == content::FieldType::References)
            continue;
        int lead = 0;
        for (const Row& row : sheet.rows) {
            if (at < row.cells.size() && !content::trimmed(row.cells[at]).empty())
                lead += suitsField(empty, *column.field, row.cells[at]) ? 1 : -1;
        }
        if (lead <= 0)
            column.dataKey = std::exchange(column.field, nullptr)->name;
    }
}

} // namespace espalier::bridges

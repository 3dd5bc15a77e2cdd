#include "model/bridges/csv/columns/other_meanings.h"

#include "model/bridges/csv/columns/headings.h"
#include "model/bridges/csv/delimited/cell_text.h"
#include "model/bridges/csv/sheet_numbers.h"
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

/// Whether some cell may fail to suit it, for another reason than an unknown id.
bool mayMeanOtherwise(const content::Field& field)
{
    return field.sinceFormat > 1 ? field.type != content::FieldType::References
                                 : isAmong(field.name, "cost ranks min_spent needs visible");
}

} // namespace

void keepOtherMeaningsAsData(Sheet& sheet)
{
    const content::Content empty = content::merge(std::array{std::make_shared<const content::SourceMod>()});
    const std::vector<NumberStyle> styles = numberStylesOf(sheet);
    for (std::size_t at = 0; at < sheet.columns.size(); ++at) {
        SheetColumn& column = sheet.columns[at];
        if (!column.field || column.basis != SheetColumn::Basis::Heading || !mayMeanOtherwise(*column.field))
            continue;
        const bool isLaterField = column.field->sinceFormat > 1;
        std::map<std::string_view, bool> verdicts;
        int suited = 0;
        int unsuited = 0;
        for (const Row& row : sheet.rows) {
            const std::string_view cell = cellAt(row, at);
            if (cell.empty())
                continue;
            const auto [verdict, isNew] = verdicts.try_emplace(cell);
            if (isNew) {
                // A number that can be read in two ways is reported in its row.
                const auto plain = withPlainIntegers(cell, styles[at]);
                verdict->second = suitsField(empty, *column.field, cell) ||
                                  (!isLaterField && (!plain || suitsField(empty, *column.field, *plain)));
            }
            ++(verdict->second ? suited : unsuited);
        }
        // One odd cell in a column of costs is a slip.
        if (isLaterField ? unsuited >= suited : unsuited > std::max(suited, 1))
            keepAsData(column);
    }
}

} // namespace espalier::bridges

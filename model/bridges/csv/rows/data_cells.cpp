#include "model/bridges/csv/rows/data_cells.h"

#include "model/content/value_json.h"
#include "model/yaml/emit.h"
#include "model/yaml/parse.h"

namespace espalier::bridges {

using content::Value;

Result<Value> fromDataCell(const std::string& cell, NumberStyle style)
{
    if (cell.empty())
        return Value();
    if (cell.starts_with('[') && cell.ends_with(']')) {
        if (const auto clear = refuseUnclearList(cell, style); !clear)
            return tl::unexpected(clear.error());
    }
    for (const std::string_view ends : {"[]", "{}", "\"\""}) {
        if (cell.front() != ends.front() || cell.back() != ends.back())
            continue;
        if (auto value = yaml::parseValue(cell))
            return *value;
    }
    return readNumber(cell, style).map([&](const std::optional<std::string>& number) {
        const Value plain = Value::ofPlain(number.value_or(cell));
        return plain.type() == Value::Type::Text ? Value::ofText(cell) : plain;
    });
}

void addDataCell(RowWriter& writer, const Value& value)
{
    if (!value.isScalar())
        return writer.add(value.isNothing() ? std::string() : yaml::emitFlow(value));
    const bool isText = value.type() == Value::Type::Text;
    const std::string cell = isText ? value.text() : withUnmistakablePoint(value.text());
    const auto back = fromDataCell(cell, {});
    if (!back || back->type() != value.type() || back->text() != value.text())
        writer.add(content::toJsonText(value));
    else if (value.type() == Value::Type::Boolean || (!isText && survivesSpreadsheets(cell)))
        writer.add(cell);
    else
        writer.addVerbatim(cell);
}

} // namespace espalier::bridges

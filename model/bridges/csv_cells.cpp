#include "model/bridges/csv_cells.h"

#include "model/content/value_json.h"
#include "model/yaml/emit.h"
#include "model/yaml/parse.h"

#include <algorithm>

namespace espalier::bridges {

using content::Value;

Value fromDataCell(const std::string& cell, bool decimalComma)
{
    if (cell.empty())
        return {};
    for (const std::string_view ends : {"[]", "{}", "\"\""}) {
        if (cell.front() != ends.front() || cell.back() != ends.back())
            continue;
        if (auto value = yaml::parseValue(cell))
            return *value;
    }
    if (decimalComma) {
        std::string withPoint = cell;
        std::ranges::replace(withPoint, ',', '.');
        if (Value number = Value::ofPlain(withPoint); number.type() == Value::Type::Real)
            return number;
    }
    Value plain = Value::ofPlain(cell);
    return plain.type() == Value::Type::Text ? Value::ofText(cell) : plain;
}

std::string toDataCell(const Value& value)
{
    if (!value.isScalar())
        return value.isNothing() ? std::string() : yaml::emitFlow(value);
    const Value back = fromDataCell(value.text());
    return back.type() == value.type() && back.text() == value.text() ? value.text() : content::toJsonText(value);
}

} // namespace espalier::bridges

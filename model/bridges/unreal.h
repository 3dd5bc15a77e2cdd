#pragma once

#include "model/bridges/formats.h"

namespace espalier::bridges {

/// A DataTable of the skills in JSON. Beside it go a table of the disciplines and the header with both row structs.
Result<Exported> writeUnreal(const pack::Shipment& shipment, std::string_view stem);

} // namespace espalier::bridges

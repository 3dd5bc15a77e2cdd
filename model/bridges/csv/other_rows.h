#pragma once

#include "model/bridges/csv/sheet.h"

/// The rows of a sheet that are no skills. Each that is dropped gets a note.
namespace espalier::bridges {

bool startsComment(std::string_view cell);

void dropComments(Sheet& sheet);
void dropTotals(Sheet& sheet);
/// Game data often has a row such as `int,string,int[]` under its header.
void dropTypeRow(Sheet& sheet);

} // namespace espalier::bridges

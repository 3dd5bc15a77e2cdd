#pragma once

#include "editor/models/fields/candidate_model.h"

/// What helps while a formula is being typed.
namespace espalier::editor {

struct FormulaMistake {
    int position = 0; ///< in the text, from 0
    int length = 1;
    QString message;
};

/// The first mistake in an amount or a formula of that field. A list of numbers and a map are not looked into.
std::optional<FormulaMistake> mistakeIn(const QString& text, const FieldContext& context);

/// The stats, functions and `rank`, as far as the field's formulas may name them.
std::vector<Candidate> formulaCandidates(const FieldContext& context);

} // namespace espalier::editor

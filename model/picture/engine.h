#pragma once

#include "model/content/entries.h"
#include "model/layout/layout.h"

#include <string>

namespace espalier::picture {

/// A way to lay trees out. To add one, write these functions and choose them in `engineFor`. To edits, undo and the
/// saved file an arrangement is two numbers for each skill and a route for each link: a row and a slot under
/// Shape::Grid, and a centre under Shape::Web.
struct Engine {
    /// One word, which the saved file holds. An arrangement is a hint only for a graph of the same shape.
    std::string (*shapeOf)(const layout::Graph&);

    /// These keep the promises of their namesakes in model/layout/layout.h.
    layout::Arrangement (*arrange)(const layout::Graph&, layout::Effort, const StopToken&);
    layout::DrawnFit (*fitAndDraw)(const layout::Graph&, const layout::Arrangement& hint, layout::Effort,
                                   const StopToken&);
    layout::Drawing (*draw)(const layout::Graph&, const layout::Arrangement&);
};

const Engine& engineFor(const content::Discipline& discipline);

} // namespace espalier::picture

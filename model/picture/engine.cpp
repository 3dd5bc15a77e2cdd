#include "model/picture/engine.h"

#include "model/layout/web/web.h"

namespace espalier::picture {
namespace {

std::string shapeOfGrid(const layout::Graph& graph)
{
    return (graph.compact ? "compact/" : "depth/") +
           (graph.slots == layout::Graph::autoSlots ? "auto" : std::to_string(graph.slots));
}

std::string shapeOfWeb(const layout::Graph& /*graph*/)
{
    return "web";
}

constexpr Engine gridEngine{shapeOfGrid, layout::arrange, layout::fitAndDraw, layout::draw};
constexpr Engine webEngine{shapeOfWeb, layout::web::arrange, layout::web::fitAndDraw, layout::web::draw};

} // namespace

const Engine& engineFor(const content::Discipline& discipline)
{
    return discipline.shape == Shape::Web ? webEngine : gridEngine;
}

} // namespace espalier::picture

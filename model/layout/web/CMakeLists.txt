espalier_library(web_layout
    SOURCES
        component.cpp component.h
        draw.cpp
        fresh.cpp fresh.h
        point_tree.cpp point_tree.h
        survey.cpp survey.h
        vec.h
        web.cpp web.h
        fitting/board.cpp fitting/board.h
        fitting/mending.cpp fitting/mending.h
        forces/relax.cpp forces/relax.h
        forces/repulsion.cpp forces/repulsion.h
        forces/symmetry.cpp forces/symmetry.h
        sketch/sketch.cpp sketch/sketch.h
        sketch/tutte.cpp sketch/tutte.h
        topology/block_faces.cpp topology/block_faces.h
        topology/block_tree.cpp topology/block_tree.h
        topology/embedding.cpp topology/embedding.h
        topology/network.cpp topology/network.h
        topology/planarise.cpp topology/planarise.h
        topology/planarity.cpp topology/planarity.h
        topology/skeleton.cpp topology/skeleton.h
    PUBLIC espalier::layout
)

# A fused multiply-add rounds differently, and the drawing must be the same on every machine.
target_compile_options(espalier_web_layout PRIVATE
    "$<IF:$<BOOL:${MSVC}>,/fp:precise,-ffp-contract=off;-fno-math-errno>")

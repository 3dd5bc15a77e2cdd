add_subdirectory(image_formats)

espalier_library(painting QT
    SOURCES
        theme.cpp theme.h
        thread_cache.h
        icons/element_icon.cpp icons/element_icon.h
        icons/icons.cpp icons/icons.h
        icons/paint_meter.cpp icons/paint_meter.h
        icons/svg_icon.cpp icons/svg_icon.h
        surface/surface.cpp surface/surface.h
        surface/svg_writer.cpp surface/svg_writer.h
        text/abridge.cpp text/abridge.h
        text/label.cpp text/label.h
        tree/captions.cpp tree/captions.h
        tree/detail.h
        tree/frame_painter.cpp tree/frame_painter.h
        tree/ink.cpp tree/ink.h
        tree/link_painter.cpp tree/link_painter.h
        tree/link_strokes.cpp tree/link_strokes.h
        tree/marks.cpp tree/marks.h
        tree/outline.cpp tree/outline.h
        tree/poster.cpp tree/poster.h
        tree/skill_facts.cpp tree/skill_facts.h
        tree/skill_painter.cpp tree/skill_painter.h
        tree/tier_bands.cpp tree/tier_bands.h
        tree/tree_scene.cpp tree/tree_scene.h
    PUBLIC espalier::picture Qt6::Gui
    PRIVATE espalier::formats espalier::spell Qt6::Svg)

# The example mods as :/examples/<folder>/..., and the built-in icons as :/icons/<name>.svg.
espalier_library(examples QT PUBLIC Qt6::Core)
set_target_properties(espalier_examples PROPERTIES LINKER_LANGUAGE CXX)

file(GLOB_RECURSE mod_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
    arcana/* firewarden/* orrery/* tidewater/* tidewater-whaling/*)
qt_add_resources(espalier_examples examples PREFIX /examples FILES ${mod_files})

# A mod's icons must lie inside it, so the built-in set takes those of the examples from there, and adds app/icons.
foreach(folder ../icons tidewater/icons tidewater-whaling/icons)
    cmake_path(ABSOLUTE_PATH folder NORMALIZE OUTPUT_VARIABLE base)
    file(GLOB icons CONFIGURE_DEPENDS ${base}/*.svg)
    list(APPEND built_in_icons ${icons})
endforeach()
foreach(element air cold earth fire ice lava lightning steam storm water)
    list(APPEND built_in_icons ${CMAKE_CURRENT_SOURCE_DIR}/arcana/icons/${element}.svg)
endforeach()
foreach(icon IN LISTS built_in_icons)
    cmake_path(GET icon FILENAME name)
    set_source_files_properties(${icon} PROPERTIES QT_RESOURCE_ALIAS ${name})
endforeach()
# Tidewater has a shield.svg too.
set(magic_shield ${CMAKE_CURRENT_SOURCE_DIR}/arcana/icons/shield.svg)
set_source_files_properties(${magic_shield} PROPERTIES QT_RESOURCE_ALIAS magic_shield.svg)
qt_add_resources(espalier_examples icons PREFIX /icons FILES ${built_in_icons} ${magic_shield})

espalier_library(runtime
    SOURCES game.cpp game.h
    PUBLIC espalier::picture espalier::progress espalier::spell espalier::stats
    PRIVATE espalier::cycles espalier::pack_reader)
if(TARGET espalier::zip)
    target_link_libraries(espalier_runtime PRIVATE espalier::zip)
    target_compile_definitions(espalier_runtime PRIVATE ESPALIER_HAS_LIBZIP)
endif()

get_property(has_shared_libraries GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
if(has_shared_libraries)
    add_library(espalier_c SHARED)
else()
    add_library(espalier_c STATIC)
endif()
add_library(espalier::c ALIAS espalier_c)
target_sources(espalier_c PRIVATE
    c_game.cpp c_load.cpp c_obstacles.cpp c_player.cpp c_purchases.cpp c_spellbar.cpp c_stats.cpp
    espalier.h flat_tree.cpp flat_tree.h handles.h unzipped.h)
espalier_common_settings(espalier_c)
target_link_libraries(espalier_c PRIVATE espalier::runtime)
espalier_describe(espalier_c "Espalier's runtime for games")
# A game ships this one file, without the compiler's libraries.
if(MINGW)
    target_link_options(espalier_c PRIVATE -static)
endif()
target_include_directories(espalier_c INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
set_target_properties(espalier_c PROPERTIES
    DEFINE_SYMBOL ESPALIER_EXPORTS
    EXPORT_NAME c
    INTERFACE_COMPILE_FEATURES ""
    OUTPUT_NAME espalier
    PDB_NAME espalier_c
    PUBLIC_HEADER ${CMAKE_CURRENT_SOURCE_DIR}/espalier.h
    SOVERSION ${PROJECT_VERSION_MAJOR}
    VERSION ${PROJECT_VERSION})

espalier_library(runtime
    SOURCES game.cpp game.h
    PUBLIC espalier::pack espalier::progress espalier::spell_content
    PRIVATE espalier::cycles)

add_library(espalier_c SHARED c_game.cpp c_player.cpp c_spellbar.cpp espalier.h handles.h)
add_library(espalier::c ALIAS espalier_c)
espalier_common_settings(espalier_c)
target_link_libraries(espalier_c PRIVATE espalier::runtime)
target_include_directories(espalier_c INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
set_target_properties(espalier_c PROPERTIES
    DEFINE_SYMBOL ESPALIER_EXPORTS
    EXPORT_NAME c
    INTERFACE_COMPILE_FEATURES ""
    OUTPUT_NAME espalier
    PUBLIC_HEADER ${CMAKE_CURRENT_SOURCE_DIR}/espalier.h
    SOVERSION ${PROJECT_VERSION_MAJOR}
    VERSION ${PROJECT_VERSION})

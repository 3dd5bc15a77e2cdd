# The same in the build folder and when installed.
set(plugin_folder ../lib/espalier)
cmake_path(SET installed_folder NORMALIZE ${CMAKE_INSTALL_BINDIR}/${plugin_folder})

espalier_library(plugin_loader QT SOURCES load_plugin.cpp load_plugin.h PUBLIC espalier::picture Qt6::Core)
target_compile_definitions(espalier_plugin_loader PRIVATE ESPALIER_PLUGIN_FOLDER="${plugin_folder}")

# espalier_cli_plugin(<name> <library>...)
function(espalier_cli_plugin name)
    set(target espalier_${name})
    add_library(${target} MODULE ${name}.h ${name}_plugin.cpp)
    espalier_qt_settings(${target})
    target_link_libraries(${target} PRIVATE Qt6::Core ${ARGN})
    set_target_properties(${target} PROPERTIES
        LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${plugin_folder}
        INSTALL_RPATH_USE_LINK_PATH ON)
    install(TARGETS ${target} LIBRARY DESTINATION ${installed_folder})
    add_dependencies(espalier_plugin_loader ${target})
endfunction()

espalier_cli_plugin(artist espalier::painting espalier::picture)
espalier_cli_plugin(solver espalier::balance)

# The same in the build folder and when installed.
set(artist_folder ../lib/espalier)

add_library(espalier_artist MODULE artist.h artist_plugin.cpp)
espalier_qt_settings(espalier_artist)
target_link_libraries(espalier_artist PRIVATE espalier::painting espalier::picture)
set_target_properties(espalier_artist PROPERTIES
    LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${artist_folder}
    INSTALL_RPATH_USE_LINK_PATH ON)
cmake_path(SET installed_folder NORMALIZE ${CMAKE_INSTALL_BINDIR}/${artist_folder})
install(TARGETS espalier_artist LIBRARY DESTINATION ${installed_folder})

espalier_library(artist_loader QT SOURCES artist.h load_artist.cpp PUBLIC espalier::picture Qt6::Core)
target_compile_definitions(espalier_artist_loader PRIVATE
    ESPALIER_ARTIST_PATH="${artist_folder}/$<TARGET_FILE_NAME:espalier_artist>")
add_dependencies(espalier_artist_loader espalier_artist)

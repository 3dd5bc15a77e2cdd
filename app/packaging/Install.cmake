include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/espalier)

# Adds the project's libraries that a target links, however indirectly, to a list.
function(espalier_add_linked list target)
    get_target_property(linked ${target} LINK_LIBRARIES)
    list(FILTER linked INCLUDE REGEX "^espalier::")
    list(TRANSFORM linked REPLACE "::" "_")
    foreach(library IN LISTS linked)
        if(NOT library IN_LIST ${list})
            list(APPEND ${list} ${library})
            espalier_add_linked(${list} ${library})
        endif()
    endforeach()
    set(${list} ${${list}} PARENT_SCOPE)
endfunction()

# The C API is a set of its own, so that a game which uses only that needs none of the libraries behind it.
install(TARGETS espalier_c EXPORT espalierC INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT espalierC NAMESPACE espalier:: DESTINATION ${package_folder})

set(runtime_libraries "")
espalier_add_linked(runtime_libraries espalier_c)
install(TARGETS ${runtime_libraries} EXPORT espalierRuntime COMPONENT cpp
    INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/espalier)
install(EXPORT espalierRuntime NAMESPACE espalier:: DESTINATION ${package_folder} COMPONENT cpp)
configure_file(app/packaging/InstallHeaders.cmake.in InstallHeaders.cmake @ONLY)
install(SCRIPT ${PROJECT_BINARY_DIR}/InstallHeaders.cmake COMPONENT cpp)

get_target_property(c_library_type espalier_c TYPE)
configure_file(app/packaging/espalierConfig.cmake.in espalierConfig.cmake @ONLY)
write_basic_package_version_file(espalierConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES app/packaging/FindUtf8proc.cmake app/packaging/HeaderLibraries.cmake
    ${PROJECT_BINARY_DIR}/espalierConfig.cmake ${PROJECT_BINARY_DIR}/espalierConfigVersion.cmake
    DESTINATION ${package_folder})
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
install(FILES README.md CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DOCDIR} OPTIONAL)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})

if(ESPALIER_BUILD_EDITOR)
    # A Qt from outside the system's folders stays findable.
    set_target_properties(espalier espalier-editor PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
    install(TARGETS espalier espalier-editor BUNDLE DESTINATION .)
    install(DIRECTORY app/examples DESTINATION ${CMAKE_INSTALL_DATADIR}/espalier
        PATTERN love EXCLUDE PATTERN CMakeLists.txt EXCLUDE)
    if(WIN32)
        include(app/packaging/windows/Packages.cmake)
    else()
        install(FILES app/packaging/espalier.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
        install(FILES editor/shell/espalier.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
        include(app/packaging/Debian.cmake)
    endif()
endif()

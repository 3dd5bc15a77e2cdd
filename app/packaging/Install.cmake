include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/espalier)

# The C API is a set of its own, so that a game which uses only that needs none of the libraries behind it.
install(TARGETS espalier_c EXPORT espalierC INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT espalierC NAMESPACE espalier:: DESTINATION ${package_folder})

get_property(model_folders DIRECTORY model PROPERTY SUBDIRECTORIES)
foreach(folder IN LISTS model_folders)
    get_property(libraries DIRECTORY ${folder} PROPERTY BUILDSYSTEM_TARGETS)
    list(REMOVE_ITEM libraries espalier_c)
    install(TARGETS ${libraries} EXPORT espalierModel INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/espalier)
endforeach()
install(EXPORT espalierModel NAMESPACE espalier:: DESTINATION ${package_folder})
install(DIRECTORY model DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/espalier FILES_MATCHING PATTERN "*.h")

write_basic_package_version_file(espalierConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES app/packaging/espalierConfig.cmake app/packaging/FindUtf8proc.cmake
    ${PROJECT_BINARY_DIR}/espalierConfigVersion.cmake
    DESTINATION ${package_folder})
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
install(FILES README.md DESTINATION ${CMAKE_INSTALL_DOCDIR} OPTIONAL)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})

if(ESPALIER_BUILD_EDITOR)
    # A Qt from outside the system's folders stays findable.
    set_target_properties(espalier espalier-editor PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
    install(TARGETS espalier espalier-editor BUNDLE DESTINATION .)
    install(DIRECTORY app/examples DESTINATION ${CMAKE_INSTALL_DATADIR}/espalier
        PATTERN love EXCLUDE PATTERN CMakeLists.txt EXCLUDE)
    install(FILES app/packaging/espalier.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES app/packaging/espalier.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
    include(app/packaging/Debian.cmake)
endif()

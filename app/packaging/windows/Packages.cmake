# The installer and the portable zip. Beside what every system installs, they hold Qt and all licences.
set(here ${CMAKE_CURRENT_LIST_DIR})
cmake_path(SET qt_plugins NORMALIZE ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS})
cmake_path(SET qt_modules NORMALIZE ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_QML})

# What Qt loads at run time.
foreach(plugin IN ITEMS platforms/qwindows iconengines/qsvgicon
        imageformats/qgif imageformats/qjpeg imageformats/qsvg imageformats/qwebp)
    cmake_path(GET plugin PARENT_PATH kind)
    install(FILES ${qt_plugins}/${plugin}.dll DESTINATION plugins/${kind})
endforeach()
foreach(module IN ITEMS QtQml QtQml/Base QtQml/Models QtQml/WorkerScript
        QtQuick QtQuick/Shapes QtQuick/Templates QtQuick/Window)
    file(GLOB files ${qt_modules}/${module}/qmldir ${qt_modules}/${module}/*plugin.dll)
    install(FILES ${files} DESTINATION qml/${module})
endforeach()
file(CONFIGURE OUTPUT qt.conf CONTENT "[Paths]\nPrefix = ..\n")
install(FILES ${PROJECT_BINARY_DIR}/qt.conf ${ESPALIER_COMPILER_DLLS} DESTINATION ${CMAKE_INSTALL_BINDIR})
configure_file(${here}/InstallDlls.cmake.in InstallDlls.cmake @ONLY)
install(SCRIPT ${PROJECT_BINARY_DIR}/InstallDlls.cmake)

# The licences come with the libraries: as share/<name>/copyright, which is where vcpkg puts them, or in these folders.
cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH compiler_programs)
set(ESPALIER_QT_LICENSES ${QT6_INSTALL_PREFIX}/../../Licenses CACHE PATH "The folder of Qt's licences")
set(ESPALIER_COMPILER_LICENSES ${compiler_programs}/../licenses CACHE PATH "The folder of MinGW's licences")
set(licenses ${CMAKE_INSTALL_DOCDIR}/licenses)
install(DIRECTORY ${ESPALIER_QT_LICENSES}/ DESTINATION ${licenses}/qt)
if(MINGW)
    install(DIRECTORY ${ESPALIER_COMPILER_LICENSES}/ DESTINATION ${licenses}/mingw)
endif()
install(FILES ${here}/bundled.txt DESTINATION ${licenses} RENAME README.txt)
cmake_path(GET Utf8proc_INCLUDE_DIR PARENT_PATH libraries)
file(GLOB copyrights RELATIVE ${libraries}/share ${libraries}/share/*/copyright)
list(FILTER copyrights EXCLUDE REGEX "^(pkgconf|rapidcheck|vcpkg-.*|yaml-cpp)/")
if(NOT copyrights)
    install(CODE "message(FATAL_ERROR \"No library has its licence in ${libraries}/share\")")
endif()
foreach(copyright IN LISTS copyrights)
    cmake_path(GET copyright PARENT_PATH name)
    install(FILES ${libraries}/share/${copyright} DESTINATION ${licenses} RENAME ${name}.txt)
endforeach()

set(CPACK_GENERATOR NSIS ZIP)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_SYSTEM_NAME win64)
set(CPACK_PACKAGE_VENDOR "The Espalier contributors")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
# The static C++ libraries suit only the compiler that made them.
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} ${PROJECT_NAME} Unspecified /)
set(CPACK_MONOLITHIC_INSTALL ON)
# CPack finds NSIS.template.in here. Its own asks for an administrator.
set(CPACK_MODULE_PATH ${here})
set(CPACK_NSIS_MUI_ICON ${here}/espalier.ico)

include(CPack)

# How programs are named, described and run in a build for Windows.
if(NOT WIN32)
    function(espalier_describe)
    endfunction()
    return()
endif()

enable_language(RC)
set(CMAKE_SHARED_LIBRARY_PREFIX "")
set(CMAKE_SHARED_MODULE_PREFIX "")

# The DLLs that the compiler's programs need.
set(ESPALIER_COMPILER_DLLS "")
if(MINGW)
    foreach(name IN ITEMS libgcc_s_seh-1.dll libstdc++-6.dll libwinpthread-1.dll)
        execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${name}
            OUTPUT_VARIABLE in_libraries OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
        cmake_path(GET in_libraries PARENT_PATH libraries)
        cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH programs)
        find_file(dll_${name} ${name} HINTS ${libraries} ${programs} NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH NO_CACHE REQUIRED)
        list(APPEND ESPALIER_COMPILER_DLLS ${dll_${name}})
    endforeach()
else()
    set(CMAKE_INSTALL_SYSTEM_RUNTIME_LIBS_SKIP ON)
    include(InstallRequiredSystemLibraries)
    set(ESPALIER_COMPILER_DLLS ${CMAKE_INSTALL_SYSTEM_RUNTIME_LIBS})
endif()

# Wine gets a prefix of its own, and the folders that would be on the path of a developer on Windows.
if(CMAKE_CROSSCOMPILING AND NOT CMAKE_CROSSCOMPILING_EMULATOR)
    list(TRANSFORM CMAKE_FIND_ROOT_PATH APPEND /bin OUTPUT_VARIABLE dll_folders)
    list(TRANSFORM ESPALIER_COMPILER_DLLS REPLACE "/[^/]*$" "" OUTPUT_VARIABLE compiler_folders)
    list(APPEND dll_folders ${compiler_folders} ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
    list(REMOVE_DUPLICATES dll_folders)
    list(TRANSFORM dll_folders PREPEND "--modify;WINEPATH=cmake_list_append:")
    # Wine's prefix has no fonts of its own, and needs neither .NET nor a browser. Wine passes a variable of Qt's on
    # only if WINE stands before its name.
    set(ESPALIER_WINE ${CMAKE_COMMAND} -E env WINEPREFIX=${PROJECT_BINARY_DIR}/wine WINEDEBUG=-all LC_ALL=C.UTF-8
        WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe= WINEQT_QPA_FONTDIR=/usr/share/fonts/truetype/dejavu)
    set(CMAKE_CROSSCOMPILING_EMULATOR ${ESPALIER_WINE} ${dll_folders} ${CMAKE_CURRENT_LIST_DIR}/run-in-wine.sh)
    list(APPEND ESPALIER_WINE ${CMAKE_CURRENT_LIST_DIR}/run-in-wine.sh)
endif()

# Gives a program or a library its version information, and a program its icon and manifest.
function(espalier_describe target description)
    set(here ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
    get_target_property(type ${target} TYPE)
    string(COMPARE EQUAL ${type} EXECUTABLE is_program)
    configure_file(${here}/description.rc.in ${target}.rc @ONLY)
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${target}.rc)
    target_link_options(${target} PRIVATE $<$<CXX_COMPILER_ID:MSVC>:/MANIFEST:NO>)
endfunction()

# Gives Utf8proc::Utf8proc. Debian's package of the library has no CMake files.
find_path(Utf8proc_INCLUDE_DIR utf8proc.h)
find_library(Utf8proc_LIBRARY NAMES utf8proc utf8proc_static)

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(Utf8proc REQUIRED_VARS Utf8proc_LIBRARY Utf8proc_INCLUDE_DIR)

if(Utf8proc_FOUND AND NOT TARGET Utf8proc::Utf8proc)
    add_library(Utf8proc::Utf8proc UNKNOWN IMPORTED)
    set_target_properties(Utf8proc::Utf8proc PROPERTIES
        IMPORTED_LOCATION ${Utf8proc_LIBRARY}
        INTERFACE_INCLUDE_DIRECTORIES ${Utf8proc_INCLUDE_DIR})
    # The builds for Windows link it statically.
    target_compile_definitions(Utf8proc::Utf8proc INTERFACE $<$<PLATFORM_ID:Windows>:UTF8PROC_STATIC>)
endif()

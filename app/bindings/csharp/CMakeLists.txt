# The target csharp_package makes <build>/com.espalier.runtime-<version>.tgz. It needs no C# compiler.
set(ESPALIER_CSHARP_LIBRARIES "" CACHE STRING
    "The full paths of other platforms' libraries for the C# package, such as a Windows build's espalier.dll")

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    # This build's library needs Debian's libzip, libfmt and libutf8proc, which a player's machine may lack. So the
    # runtime is built again, to need only glibc.
    include(ExternalProject)
    find_library(ESPALIER_STATIC_UTF8PROC NAMES libutf8proc.a utf8proc REQUIRED)
    ExternalProject_Add(standalone_runtime
        SOURCE_DIR ${PROJECT_SOURCE_DIR}
        BINARY_DIR ${CMAKE_CURRENT_BINARY_DIR}/standalone
        CMAKE_ARGS
            -DCMAKE_BUILD_TYPE=$<CONFIG> -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=64
            -DCMAKE_C_COMPILER=${CMAKE_C_COMPILER} -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}
            -DCMAKE_CXX_COMPILER_LAUNCHER=${CMAKE_CXX_COMPILER_LAUNCHER}
            -DESPALIER_BUILD_EDITOR=OFF -DCMAKE_DISABLE_FIND_PACKAGE_libzip=ON
            -DUtf8proc_LIBRARY=${ESPALIER_STATIC_UTF8PROC}
            "-DCMAKE_SHARED_LINKER_FLAGS=-s -static-libstdc++ -static-libgcc -Wl,--exclude-libs,ALL,-Bsymbolic"
        BUILD_COMMAND ${CMAKE_COMMAND} --build . --target espalier_c
        INSTALL_COMMAND ""
        BUILD_ALWAYS ON
        EXCLUDE_FROM_ALL ON)
    set(native_target standalone_runtime)
    set(native_library ${CMAKE_CURRENT_BINARY_DIR}/standalone/lib/libespalier.so)
else()
    set(native_target espalier_c)
    set(native_library $<TARGET_FILE:espalier_c>)
endif()

set(archive ${PROJECT_BINARY_DIR}/com.espalier.runtime-${PROJECT_VERSION}.tgz)
add_custom_target(csharp_package
    COMMAND ${CMAKE_COMMAND} -Darchive=${archive} -Dstaging=${CMAKE_CURRENT_BINARY_DIR}
        -Dversion=${PROJECT_VERSION} -Dlicense=${PROJECT_SOURCE_DIR}/LICENSE
        "-Dlibraries=${native_library};${ESPALIER_CSHARP_LIBRARIES}" "-DCMAKE_PREFIX_PATH=${CMAKE_PREFIX_PATH}"
        -P ${CMAKE_CURRENT_SOURCE_DIR}/packaging/MakePackage.cmake
    VERBATIM)
add_dependencies(csharp_package ${native_target})
set_target_properties(csharp_package PROPERTIES ARCHIVE ${archive})

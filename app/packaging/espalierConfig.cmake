# find_package(espalier) gives espalier::c, the shared library with the C API, and the C++ libraries such as
# espalier::runtime. With `COMPONENTS c`, or in a project without C++, it gives the first alone and needs nothing else.
include(${CMAKE_CURRENT_LIST_DIR}/espalierC.cmake)

if(CMAKE_CXX_COMPILER_LOADED AND NOT espalier_FIND_COMPONENTS STREQUAL "c")
    include(CMakeFindDependencyMacro)
    find_dependency(Threads)
    find_dependency(fmt)
    find_dependency(tl-expected)
    find_dependency(nlohmann_json)
    find_dependency(libzip)
    list(PREPEND CMAKE_MODULE_PATH ${CMAKE_CURRENT_LIST_DIR})
    find_dependency(Utf8proc)
    list(POP_FRONT CMAKE_MODULE_PATH)
    include(${CMAKE_CURRENT_LIST_DIR}/espalierModel.cmake)
endif()

# The C API as a WebAssembly module. This is a project of its own because it takes another compiler: the folder above
# configures it with app/packaging/Wasi.cmake.
cmake_minimum_required(VERSION 3.25)
foreach(flags_for_this_machine IN ITEMS CFLAGS CXXFLAGS LDFLAGS)
    unset(ENV{${flags_for_this_machine}})
endforeach()
project(espalier_wasm LANGUAGES C CXX)

cmake_path(SET root NORMALIZE ${PROJECT_SOURCE_DIR}/../../../..)

# The header-only libraries lie among this machine's C headers, which the compiler must not see.
foreach(header IN ITEMS fast_float/fast_float.h fmt/format.h nlohmann/json.hpp tl/expected.hpp)
    cmake_path(GET header PARENT_PATH library)
    find_path(${library}_parent ${header} PATHS /usr/local/include /usr/include REQUIRED)
    file(COPY ${${library}_parent}/${library} DESTINATION include)
endforeach()
set(CMAKE_INCLUDE_PATH ${PROJECT_BINARY_DIR}/include)

set(ESPALIER_BUILD_EDITOR OFF)
foreach(package IN ITEMS FastFloat fmt libzip nlohmann_json tl-expected Utf8proc)
    set(CMAKE_DISABLE_FIND_PACKAGE_${package} ON)
endforeach()
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 64)
add_compile_options(-Os -DNDEBUG -flto -fno-rtti -mbulk-memory -mnontrapping-fptoint -ffile-prefix-map=${root}=)
add_subdirectory(${root} espalier EXCLUDE_FROM_ALL)

# A program needs a source, though all of this one is in its libraries.
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
add_executable(module ${PROJECT_BINARY_DIR}/empty.cpp)
set_target_properties(module PROPERTIES OUTPUT_NAME espalier SUFFIX .wasm)
target_link_libraries(module PRIVATE espalier::c)

foreach(header IN ITEMS ${root}/model/runtime/espalier.h ${root}/model/runtime/unzipped.h)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
    file(READ ${header} declarations)
    string(REGEX MATCHALL "espalier_[a-z_]+\\(" functions "${declarations}")
    list(APPEND exports ${functions})
endforeach()
list(TRANSFORM exports REPLACE "(.+)\\(" "LINKER:--export=\\1")
target_link_options(module PRIVATE
    -flto -mexec-model=reactor LINKER:--stack-first,--strip-all,--export=malloc,--export=free ${exports})

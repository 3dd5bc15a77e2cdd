# Builds wasm/ as the target espalier_wasm and sets `module` to the result, or adds the toolchain to `missing`.
set(toolchain ${PROJECT_SOURCE_DIR}/app/packaging/Wasi.cmake)

# Only success is remembered, so that installing the toolchain and configuring again is enough.
if(NOT ESPALIER_HAS_WASM_TOOLCHAIN)
    set(probe ${CMAKE_CURRENT_BINARY_DIR}/probe)
    file(REMOVE_RECURSE ${probe})
    execute_process(COMMAND ${CMAKE_COMMAND} -S ${CMAKE_CURRENT_LIST_DIR}/wasm -B ${probe} --toolchain ${toolchain}
            -G ${CMAKE_GENERATOR} -DCMAKE_MAKE_PROGRAM=${CMAKE_MAKE_PROGRAM}
        RESULT_VARIABLE failed OUTPUT_FILE ${probe}.log ERROR_FILE ${probe}.log)
    file(REMOVE_RECURSE ${probe})
    if(failed)
        message(STATUS "The WebAssembly module cannot be built; ${probe}.log says why")
        list(APPEND missing "a compiler for WebAssembly (on Debian: clang-19, lld-19, llvm-19, wasi-libc, \
libc++-19-dev-wasm32, libc++abi-19-dev-wasm32, libclang-rt-19-dev-wasm32)")
        return()
    endif()
    set(ESPALIER_HAS_WASM_TOOLCHAIN ON CACHE INTERNAL "")
endif()

include(ExternalProject)
set(module ${CMAKE_CURRENT_BINARY_DIR}/wasm/espalier.wasm)
ExternalProject_Add(espalier_wasm
    SOURCE_DIR ${CMAKE_CURRENT_LIST_DIR}/wasm
    BINARY_DIR ${CMAKE_CURRENT_BINARY_DIR}/wasm
    CMAKE_ARGS --toolchain ${toolchain} -DCMAKE_MAKE_PROGRAM=${CMAKE_MAKE_PROGRAM}
    BUILD_ALWAYS ON
    BUILD_BYPRODUCTS ${module}
    INSTALL_COMMAND ""
    EXCLUDE_FROM_ALL ON)

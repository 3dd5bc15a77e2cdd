# The WebAssembly module, and what is made with it: the page that the `web` export fills in, and the npm package.
set(ESPALIER_WASM_MODULE "" CACHE FILEPATH "A ready-made espalier.wasm, for a build that is not to compile its own")

# These run on the machine that builds, whatever the programs are built for.
find_program(ESPALIER_ESBUILD esbuild NO_CMAKE_FIND_ROOT_PATH)
find_program(ESPALIER_NODE node NO_CMAKE_FIND_ROOT_PATH)
find_program(ESPALIER_NPM npm NO_CMAKE_FIND_ROOT_PATH)

set(missing "")
if(NOT ESPALIER_ESBUILD)
    list(APPEND missing esbuild)
endif()

if(ESPALIER_WASM_MODULE)
    set(module ${ESPALIER_WASM_MODULE})
    add_custom_target(espalier_wasm DEPENDS ${module})
else()
    include(Module.cmake)
endif()
if(ESPALIER_ESBUILD AND TARGET espalier_wasm)
    set_target_properties(espalier_wasm PROPERTIES ESPALIER_FILE ${module})
endif()

if(missing)
    list(JOIN missing " and " missing)
    set(reason "this build of Espalier has no web page, because it was configured without ${missing}")
    message(STATUS "Note: ${reason}")
    set(template ${CMAKE_CURRENT_BINARY_DIR}/web.html.missing)
    file(CONFIGURE OUTPUT ${template} CONTENT "${reason}")
    foreach(target IN ITEMS web npm_package)
        add_custom_target(${target}
            COMMAND ${CMAKE_COMMAND} -E echo "${reason}" COMMAND ${CMAKE_COMMAND} -E false VERBATIM)
    endforeach()
else()
    set(page ${PROJECT_SOURCE_DIR}/app/web)
    set(template ${CMAKE_CURRENT_BINARY_DIR}/web.html)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.ts)
    file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS ${page}/*.css ${page}/*.html ${page}/*.ts)
    add_custom_command(OUTPUT ${template}
        COMMAND ${CMAKE_COMMAND} -DESBUILD=${ESPALIER_ESBUILD} -DPAGE=${page} -DMODULE=${module} -DOUTPUT=${template}
            -P ${CMAKE_CURRENT_SOURCE_DIR}/InlinePage.cmake
        DEPENDS InlinePage.cmake espalier_wasm ${module} ${sources} ${page_sources} ${PROJECT_SOURCE_DIR}/tsconfig.json
        VERBATIM)
    add_custom_target(web DEPENDS ${template})
    include(Package.cmake)
endif()

# The page as :/templates/web.html, or else the reason that there is none.
espalier_library(web_template QT PUBLIC Qt6::Core)
set_target_properties(espalier_web_template PROPERTIES LINKER_LANGUAGE CXX)
qt_add_resources(espalier_web_template web_template PREFIX /templates BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${template})
if(NOT missing)
    add_dependencies(espalier_web_template web)
endif()

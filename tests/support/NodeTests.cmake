# Lets Node find the tools from `npm ci` when the build folder lies outside the checkout.
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/node_modules ${CMAKE_CURRENT_BINARY_DIR}/node_modules SYMBOLIC RESULT ignored)

set(wasm_module "")
if(TARGET espalier_wasm)
    get_target_property(wasm_module espalier_wasm ESPALIER_FILE)
endif()
if(wasm_module AND ESPALIER_NODE AND NOT WIN32)
    set(ESPALIER_RUNS_NODE_TESTS ON)
endif()

# espalier_node_test(<name> <source.ts> [ENVIRONMENT <NAME=value>...] [DEPENDS <target>...]) makes the target
# test_<name>, which bundles the source, and the test <name>, which runs that. See support/node.ts.
function(espalier_node_test name source)
    if(NOT ESPALIER_RUNS_NODE_TESTS)
        espalier_skipped_test(${name} "it needs Node, esbuild and the WebAssembly module, and runs on Linux")
        return()
    endif()
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "ENVIRONMENT;DEPENDS")
    set(bundle ${CMAKE_CURRENT_BINARY_DIR}/${name}.mjs)
    add_custom_target(test_${name} ALL
        COMMAND ${ESPALIER_ESBUILD} ${source} --bundle --platform=node --format=esm --target=node18 --sourcemap
            --external:playwright-core --log-level=warning --outfile=${bundle}
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
        VERBATIM)
    add_dependencies(test_${name} espalier espalier_wasm ${arg_DEPENDS})
    add_test(NAME ${name} COMMAND ${ESPALIER_NODE} --enable-source-maps ${bundle})
    set_property(TEST ${name} PROPERTY ENVIRONMENT
        ESPALIER=$<TARGET_FILE:espalier> ESPALIER_WASM=${wasm_module} ESPALIER_SOURCE_DIR=${PROJECT_SOURCE_DIR}
        ${arg_ENVIRONMENT})
endfunction()

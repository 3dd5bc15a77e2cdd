foreach(suite IN ITEMS api export packs released)
    espalier_node_test(javascript.${suite} ${suite}_test.ts)
endforeach()

find_program(ESPALIER_CLANG clang-19)
if(ESPALIER_CLANG)
    espalier_node_test(javascript.header header_test.ts ENVIRONMENT ESPALIER_CLANG=${ESPALIER_CLANG})
endif()

find_program(ESPALIER_CHROMIUM chromium)
if(ESPALIER_RUNS_NODE_TESTS AND ESPALIER_NPM AND ESPALIER_CHROMIUM)
    # The package needs `npm ci`, which the rest of the build does not, so it is made as a part of the test.
    add_test(NAME javascript.pack_up COMMAND ${CMAKE_COMMAND} --build ${PROJECT_BINARY_DIR} --target npm_package)
    espalier_node_test(javascript.package package_test.ts ENVIRONMENT
        ESPALIER_CHROMIUM=${ESPALIER_CHROMIUM}
        ESPALIER_NPM=${ESPALIER_NPM} ESPALIER_PACKAGE=${PROJECT_BINARY_DIR}/espalier-${PROJECT_VERSION}.tgz)
    set_tests_properties(javascript.pack_up PROPERTIES FIXTURES_SETUP npm_package)
    set_tests_properties(javascript.package PROPERTIES FIXTURES_REQUIRED npm_package)
endif()

foreach(suite IN ITEMS released)
    espalier_node_test(javascript.${suite} ${suite}_test.ts)
endforeach()

find_program(ESPALIER_CLANG clang-19)
if(ESPALIER_CLANG)
    espalier_node_test(javascript.header header_test.ts ENVIRONMENT ESPALIER_CLANG=${ESPALIER_CLANG})
endif()


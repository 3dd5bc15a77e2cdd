find_program(ESPALIER_CHROMIUM NAMES chromium chromium-browser google-chrome)
if(NOT ESPALIER_CHROMIUM)
    message(STATUS "The tests of the web page are left out: they need Chromium")
    return()
endif()

foreach(suite IN ITEMS skills drawing spellbar)
    espalier_node_test(page.${suite} ${suite}_test.ts ENVIRONMENT ESPALIER_CHROMIUM=${ESPALIER_CHROMIUM})
endforeach()

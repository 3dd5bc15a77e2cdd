set(suites editing_test.cpp reading_test.cpp writing_test.cpp)
# The game's server is a program of the host.
if(NOT CMAKE_CROSSCOMPILING)
    list(APPEND suites server_test.cpp)
endif()
espalier_test(freeciv
    SOURCES ${suites} files_test.cpp rulesets.cpp rulesets.h
    LIBRARIES espalier::bridges espalier::check espalier::mods espalier::scratch espalier::storage)
if(NOT CMAKE_CROSSCOMPILING)
    set_tests_properties(freeciv.server PROPERTIES SKIP_REGULAR_EXPRESSION "SKIP +:")
endif()

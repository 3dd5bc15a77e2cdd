espalier_test(runtime
    SOURCES c_api_test.cpp c_builds.c c_builds.h c_builds_test.cpp languages_test.cpp reload_test.cpp stack_test.cpp
    LIBRARIES espalier::c espalier::runtime espalier::shipping)

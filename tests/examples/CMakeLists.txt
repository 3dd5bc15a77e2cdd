espalier_test(examples
    SOURCES examples_test.cpp
    LIBRARIES espalier::check espalier::examples espalier::painting espalier::storage
)

espalier_test(document
    SOURCES
        document_test.cpp
        merging_test.cpp
        patching_test.cpp
        recovery_test.cpp
        reloading_test.cpp
        sample.h
        saving_test.cpp
        session_fixture.h
        session_parts_test.cpp
        sync_state_test.cpp
        undoing_test.cpp
    LIBRARIES espalier::documents espalier::examples espalier::pack espalier::scratch)

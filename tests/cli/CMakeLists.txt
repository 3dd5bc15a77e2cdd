espalier_test(cli
    SOURCES
        casting_test.cpp
        editing_test.cpp
        export_test.cpp
        frame_test.cpp
        layout_test.cpp
        manual_test.cpp
        reading_test.cpp
        unlock_test.cpp
        render_test.cpp
    LIBRARIES
        espalier::scratch
        espalier::shipping
        Qt6::Gui
        espalier::yaml
)
add_dependencies(test_cli espalier)

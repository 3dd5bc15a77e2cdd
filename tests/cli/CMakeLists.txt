find_package(yaml-cpp REQUIRED)

espalier_test(cli
    SOURCES
        best_test.cpp
        casting_test.cpp
        diff_test.cpp
        editing_test.cpp
        export_test.cpp
        failing_disk_test.cpp
        frame_test.cpp
        layout_test.cpp
        manual_test.cpp
        patches_test.cpp
        puffish_test.cpp
        reading_test.cpp
        render_test.cpp
        spelling_test.cpp
        unlock_test.cpp
    LIBRARIES
        espalier::scratch
        espalier::shipping
        Qt6::Gui
        espalier::yaml
        $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>
)
add_dependencies(test_cli espalier)

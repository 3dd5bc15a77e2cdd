espalier_test(storage
    SOURCES
        containers_test.cpp
        dependencies_test.cpp
        icons_test.cpp
        interruption_test.cpp
        numbered_mod.h
        portability_test.cpp
        read_test.cpp
        save_test.cpp
        stored_mods.h
    LIBRARIES espalier::base espalier::formats espalier::mods espalier::pack espalier::picture espalier::scratch espalier::shipping espalier::storage Qt6::Gui)

add_executable(keep_saving keep_saving.cpp)
espalier_qt_settings(keep_saving)
set_target_properties(keep_saving PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_link_libraries(keep_saving PRIVATE espalier::storage)
add_dependencies(test_storage keep_saving)

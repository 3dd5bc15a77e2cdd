add_executable(espalier-editor WIN32 main.cpp)
espalier_qt_settings(espalier-editor)
target_compile_definitions(espalier-editor PRIVATE ESPALIER_VERSION="${PROJECT_VERSION}")
target_link_libraries(espalier-editor PRIVATE espalier::examples espalier::shell Qt6::Quick)
espalier_describe(espalier-editor Espalier)

add_custom_target(run COMMAND espalier-editor USES_TERMINAL)

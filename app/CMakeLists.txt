add_subdirectory(bindings/javascript)
add_subdirectory(examples)
add_subdirectory(cli)
add_subdirectory(examples/love)
add_subdirectory(gui)

foreach(program IN ITEMS espalier espalier-editor)
    target_link_libraries(${program} PRIVATE espalier::web_template)
endforeach()

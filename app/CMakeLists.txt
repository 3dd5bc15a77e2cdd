add_subdirectory(examples)
add_subdirectory(cli)
add_subdirectory(examples/love)
add_subdirectory(gui)

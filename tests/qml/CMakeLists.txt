add_subdirectory(skilltree)

add_subdirectory(skilltree)
add_subdirectory(painting)

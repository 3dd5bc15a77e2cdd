add_subdirectory(skilltree)
add_subdirectory(painting)
add_subdirectory(spellbar)

add_subdirectory(spell)

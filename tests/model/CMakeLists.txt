add_subdirectory(spell)
add_subdirectory(progress)
add_subdirectory(check)

# No folder here uses Qt, the disk, a clock or a global.
add_subdirectory(content)
add_subdirectory(yaml)
add_subdirectory(edit)
add_subdirectory(bridges)
add_subdirectory(spell)
add_subdirectory(layout)
add_subdirectory(picture)

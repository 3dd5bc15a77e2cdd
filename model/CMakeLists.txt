# No folder here uses Qt, the disk, a clock or a global.
add_subdirectory(bridges)
add_subdirectory(spell)

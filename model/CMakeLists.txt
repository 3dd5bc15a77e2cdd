# No folder here uses Qt, the disk, a clock or a global.

# What a game links. It needs no exceptions, no threads and no compiled library; the WebAssembly build has none.
# Of the targets in these folders, only those that something links are built.
foreach(folder IN ITEMS base content spell layout picture progress stats check pack)
    add_subdirectory(${folder} EXCLUDE_FROM_ALL)
endforeach()
add_subdirectory(runtime)

if(ESPALIER_BUILD_EDITOR)
    add_subdirectory(yaml)
    add_subdirectory(edit)
    add_subdirectory(bridges)
    add_subdirectory(balance)
    add_subdirectory(diff)
endif()

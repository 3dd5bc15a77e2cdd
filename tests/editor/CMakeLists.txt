add_subdirectory(document)
add_subdirectory(storage)

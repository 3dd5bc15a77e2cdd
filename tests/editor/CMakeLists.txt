add_subdirectory(document)
add_subdirectory(storage)
add_subdirectory(models)
add_subdirectory(panels)

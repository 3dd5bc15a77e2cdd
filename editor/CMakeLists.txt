add_subdirectory(storage)
add_subdirectory(document)
add_subdirectory(canvas)
add_subdirectory(exchange)

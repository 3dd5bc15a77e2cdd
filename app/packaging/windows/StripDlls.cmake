# CPack strips only what the project built, and MinGW's own DLLs are mostly symbols.
file(GLOB_RECURSE dlls "${CPACK_TEMPORARY_DIRECTORY}/*.dll")
execute_process(COMMAND ${CPACK_ESPALIER_STRIP} ${dlls} COMMAND_ERROR_IS_FATAL ANY)

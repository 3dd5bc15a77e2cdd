# Installs into the build folder, then builds and runs a game's project against that.
set(prefix ${CMAKE_CURRENT_BINARY_DIR}/prefix)
set(programs ${prefix}/${CMAKE_INSTALL_BINDIR})
set(installed_pack ${CMAKE_CURRENT_BINARY_DIR}/installed.espack)

add_test(NAME packaging.clean COMMAND ${CMAKE_COMMAND} -E rm -rf ${prefix})
add_test(NAME packaging.install COMMAND ${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR} --config $<CONFIG> --prefix ${prefix})
add_test(NAME packaging.export
    COMMAND ${ESPALIER_WINE} ${programs}/espalier${CMAKE_EXECUTABLE_SUFFIX}
        export ${prefix}/${CMAKE_INSTALL_DATADIR}/espalier/examples/tidewater -o ${installed_pack})

set(inherited ${CMAKE_CURRENT_BINARY_DIR}/inherited.cmake)
file(WRITE ${inherited} "")
foreach(name IN ITEMS CMAKE_C_COMPILER CMAKE_CXX_COMPILER CMAKE_CXX_FLAGS CMAKE_BUILD_TYPE CMAKE_PREFIX_PATH
        CMAKE_TOOLCHAIN_FILE CMAKE_FIND_ROOT_PATH CMAKE_CROSSCOMPILING_EMULATOR VCPKG_INSTALLED_DIR VCPKG_TARGET_TRIPLET)
    if(${name})
        file(APPEND ${inherited} "set(${name} [[${${name}}]] CACHE STRING \"\")\n")
    endif()
endforeach()
add_test(NAME packaging.consumer
    COMMAND ${CMAKE_CTEST_COMMAND}
        --build-and-test ${CMAKE_CURRENT_SOURCE_DIR}/consumer ${CMAKE_CURRENT_BINARY_DIR}/consumer
        --build-generator ${CMAKE_GENERATOR}
        --build-options -C ${inherited} -Despalier_DIR=${prefix}/${CMAKE_INSTALL_LIBDIR}/cmake/espalier -DPACK=${installed_pack}
        --test-command ${CMAKE_CTEST_COMMAND} --output-on-failure --no-tests=error)

if(MINGW)
    add_test(NAME packaging.lone_dll COMMAND ${CMAKE_OBJDUMP} -p $<TARGET_FILE:espalier_c>)
    set_tests_properties(packaging.lone_dll PROPERTIES
        PASS_REGULAR_EXPRESSION "DLL Name: KERNEL32" FAIL_REGULAR_EXPRESSION "DLL Name: (lib|zlib|zip|fmt|utf8proc|Qt)")
endif()

if(WIN32)
    foreach(name IN ITEMS schema mod_schema)
        espalier_skipped_test(packaging.${name} "it needs Debian's Python, and the schemas are the same on every system")
    endforeach()
    set_property(TEST packaging.consumer PROPERTY ENVIRONMENT_MODIFICATION PATH=path_list_prepend:${programs})
else()
    find_program(ESPALIER_PYTHON python3 HINTS /usr/bin REQUIRED)
    add_test(NAME packaging.schema
        COMMAND ${ESPALIER_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/validate_pack.py ${PROJECT_SOURCE_DIR}/docs/pack.schema.json
            ${PROJECT_BINARY_DIR}/love/packs/tidewater.espack ${PROJECT_BINARY_DIR}/love/packs/whaling.espack)
    add_test(NAME packaging.mod_schema
        COMMAND ${ESPALIER_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/validate_mod_schema.py $<TARGET_FILE:espalier>)
endif()

set_tests_properties(packaging.clean PROPERTIES FIXTURES_SETUP cleaned)
set_tests_properties(packaging.install PROPERTIES FIXTURES_REQUIRED cleaned FIXTURES_SETUP installed)
set_tests_properties(packaging.export PROPERTIES FIXTURES_REQUIRED installed FIXTURES_SETUP exported)
set_tests_properties(packaging.consumer PROPERTIES FIXTURES_REQUIRED exported)

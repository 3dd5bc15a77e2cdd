# Installs into the build folder, then builds and runs a game's project against that.
set(prefix ${CMAKE_CURRENT_BINARY_DIR}/prefix)
set(programs ${prefix}/${CMAKE_INSTALL_BINDIR})
set(installed_pack ${CMAKE_CURRENT_BINARY_DIR}/installed.espack)

add_test(NAME packaging.clean COMMAND ${CMAKE_COMMAND} -E rm -rf ${prefix})
add_test(NAME packaging.install COMMAND ${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR} --config $<CONFIG> --prefix ${prefix})
add_test(NAME packaging.export
    COMMAND ${programs}/espalier export ${prefix}/${CMAKE_INSTALL_DATADIR}/espalier/examples/tidewater -o ${installed_pack})
add_test(NAME packaging.consumer
    COMMAND ${CMAKE_CTEST_COMMAND}
        --build-and-test ${CMAKE_CURRENT_SOURCE_DIR}/consumer ${CMAKE_CURRENT_BINARY_DIR}/consumer
        --build-generator ${CMAKE_GENERATOR}
        --build-options
            -Despalier_ROOT=${prefix} -DPACK=${installed_pack}
            -DCMAKE_C_COMPILER=${CMAKE_C_COMPILER} -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}
            -DCMAKE_CXX_FLAGS=${CMAKE_CXX_FLAGS}
        --test-command ${CMAKE_CTEST_COMMAND} --output-on-failure --no-tests=error)

find_program(ESPALIER_PYTHON python3 HINTS /usr/bin REQUIRED)
add_test(NAME packaging.schema
    COMMAND ${ESPALIER_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/validate_pack.py ${PROJECT_SOURCE_DIR}/docs/pack.schema.json
        ${PROJECT_BINARY_DIR}/love/packs/tidewater.espack ${PROJECT_BINARY_DIR}/love/packs/whaling.espack)
add_test(NAME packaging.mod_schema
    COMMAND ${ESPALIER_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/validate_mod_schema.py $<TARGET_FILE:espalier>)

set_tests_properties(packaging.clean PROPERTIES FIXTURES_SETUP cleaned)
set_tests_properties(packaging.install PROPERTIES FIXTURES_REQUIRED cleaned FIXTURES_SETUP installed)
set_tests_properties(packaging.export PROPERTIES FIXTURES_REQUIRED installed FIXTURES_SETUP exported)
set_tests_properties(packaging.consumer PROPERTIES FIXTURES_REQUIRED exported)

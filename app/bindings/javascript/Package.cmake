# The target npm_package makes <build>/espalier-<version>.tgz. It needs the tools that `npm ci` installs.
set(staged ${CMAKE_CURRENT_BINARY_DIR}/package)
set(archive ${PROJECT_BINARY_DIR}/espalier-${PROJECT_VERSION}.tgz)

if(NOT ESPALIER_NPM)
    add_custom_target(npm_package
        COMMAND ${CMAKE_COMMAND} -E echo "the package needs npm" COMMAND ${CMAKE_COMMAND} -E false VERBATIM)
    return()
endif()

configure_file(package.json.in package.json @ONLY)
include(${CMAKE_CURRENT_LIST_DIR}/../Notices.cmake)
set(notices ${CMAKE_CURRENT_BINARY_DIR}/NOTICES.md)
espalier_write_notices(${notices} "espalier.wasm holds code from these projects."
    fast-float fmt libcxx nlohmann-json tl-expected wasi-libc)
set(manual ${PROJECT_SOURCE_DIR}/docs/javascript.md)
add_custom_command(OUTPUT ${archive}
    COMMAND ${CMAKE_COMMAND} -E rm -rf ${staged}
    COMMAND ${ESPALIER_NPM} run --silent compile -- --outDir ${staged}
    COMMAND ${CMAKE_COMMAND} -E copy ${CMAKE_CURRENT_BINARY_DIR}/package.json ${notices} LICENSE ${staged}
    COMMAND ${CMAKE_COMMAND} -E copy ${module} ${staged}/espalier.wasm
    COMMAND ${CMAKE_COMMAND} -E copy ${manual} ${staged}/README.md
    COMMAND ${ESPALIER_NPM} pack --silent --offline --pack-destination ${PROJECT_BINARY_DIR} ${staged}
    DEPENDS espalier_wasm ${module} ${sources} ${manual} ${notices} package.json.in tsconfig.package.json
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    VERBATIM)
add_custom_target(npm_package DEPENDS ${archive})

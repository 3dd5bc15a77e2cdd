# The fuzzers are always compiled, so that they are linted and cannot rot; only Clang can link them.
function(espalier_fuzzer name)
    if(ESPALIER_BUILD_FUZZERS)
        add_executable(fuzz_${name} ${name}_fuzzer.cpp)
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(fuzz_${name} OBJECT ${name}_fuzzer.cpp)
    endif()
    espalier_common_settings(fuzz_${name})
    target_link_libraries(fuzz_${name} PRIVATE ${ARGN})
endfunction()

espalier_fuzzer(pack espalier::runtime espalier::pack espalier::progress)
espalier_fuzzer(yaml espalier::check espalier::mods)

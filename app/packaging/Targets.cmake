# The include root and the warnings that every target of the project shares.
function(espalier_common_settings target)
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
    target_compile_features(${target} PUBLIC cxx_std_20)
    target_compile_definitions(${target} PRIVATE $<$<PLATFORM_ID:Windows>:NOMINMAX>)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8 /bigobj /permissive-)
    else()
        # Designated initialisers leave members at their defaults on purpose.
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Woverloaded-virtual -Wno-missing-field-initializers)
    endif()
    # An unoptimised batch has more sections than the usual object format of Windows holds.
    if(MINGW)
        target_compile_options(${target} PRIVATE $<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
    endif()
    # GCC 12 warns falsely inside std::string and std::optional (its bugs 105329 and 80635).
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        target_compile_options(${target} PRIVATE -Wno-restrict -Wno-maybe-uninitialized)
    endif()
endfunction()

# Qt's keywords are off because `slots` is a word of this domain.
function(espalier_qt_settings target)
    espalier_common_settings(${target})
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    target_compile_definitions(${target} PUBLIC QT_NO_KEYWORDS QT_RESTRICTED_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII)
    get_target_property(type ${target} TYPE)
    if(MINGW AND type STREQUAL EXECUTABLE)
        set(start ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/windows/mingw_start.cpp)
        target_sources(${target} PRIVATE ${start})
        set_source_files_properties(${start} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    endif()
endfunction()

# espalier_library(<name> [QT] SOURCES ... [PUBLIC ...] [PRIVATE ...]) makes espalier_<name>, alias espalier::<name>.
function(espalier_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg QT "" "SOURCES;PUBLIC;PRIVATE")
    set(target espalier_${name})
    add_library(${target} STATIC ${arg_SOURCES})
    add_library(espalier::${name} ALIAS ${target})
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
    # The editor's build links the compiled fmt only because that builds faster.
    if(NOT ESPALIER_BUILD_EDITOR)
        list(TRANSFORM arg_PUBLIC REPLACE "^fmt::fmt$" fmt::fmt-header-only)
        list(TRANSFORM arg_PRIVATE REPLACE "^fmt::fmt$" fmt::fmt-header-only)
    endif()
    target_link_libraries(${target} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    if(arg_QT)
        espalier_qt_settings(${target})
    else()
        espalier_common_settings(${target})
    endif()
endfunction()

# Lists a test that cannot run with this build, so that CTest shows it as skipped and `--verbose` says why.
function(espalier_skipped_test name reason)
    add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} -E echo "SKIP: ${reason}")
    set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION SKIP)
endfunction()

# Writes the package to `archive`. Also takes `version`, `license` and the list `libraries`, and works in `staging`.
cmake_minimum_required(VERSION 3.25)
set(here ${CMAKE_CURRENT_LIST_DIR})
set(package ${staging}/package)
include(${here}/../../Notices.cmake)

file(REMOVE_RECURSE ${package})
file(COPY ${here}/../Runtime ${here}/../Samples~ ${here}/../Espalier.Runtime.csproj DESTINATION ${package})
file(COPY_FILE ${license} ${package}/LICENSE.md)
configure_file(${here}/package.json.in ${package}/package.json @ONLY NEWLINE_STYLE LF)

# Unity ignores a file of an installed package that has no .meta. The id follows from the path, so that references to
# the file survive an upgrade.
function(write_meta path importer)
    string(MD5 guid "com.espalier.runtime/${path}")
    file(WRITE "${package}/${path}.meta" "fileFormatVersion: 2\nguid: ${guid}\n${importer}")
endfunction()

# A library from another version would fail only in the game, at the first call that it lacks.
function(require_every_function library)
    file(READ ${here}/../Runtime/Native.Functions.cs declarations)
    string(REGEX MATCHALL "espalier_[a-z_]+" functions "${declarations}")
    file(STRINGS ${library} names REGEX "espalier_[a-z_]+$")
    foreach(function IN LISTS functions)
        if(NOT names MATCHES "${function}(;|$)")
            message(FATAL_ERROR "There is no ${function} in ${library}; build it from these sources")
        endif()
    endforeach()
endfunction()

# `system` and `player` are Unity's names for the editor's and the built game's platform.
function(add_plugin library name system player cpu)
    require_every_function(${library})
    file(MAKE_DIRECTORY ${package}/Plugins/${system})
    file(COPY_FILE ${library} ${package}/Plugins/${system}/${name})
    file(READ ${here}/plugin.meta.in importer)
    string(CONFIGURE "${importer}" importer @ONLY)
    write_meta(Plugins/${system}/${name} "${importer}")
endfunction()

set(compiled_in fast-float fmt nlohmann-json tl-expected utf8proc)
foreach(library IN ITEMS ${libraries})
    if(library MATCHES "\\.dll$")
        add_plugin(${library} espalier.dll Windows Win64 x86_64)
        list(APPEND compiled_in libzip mingw-w64 zlib)
    elseif(library MATCHES "\\.dylib$")
        add_plugin(${library} libespalier.dylib OSX OSXUniversal AnyCPU)
    elseif(library MATCHES "\\.so[.0-9]*$")
        add_plugin(${library} libespalier.so Linux Linux64 x86_64)
    else()
        message(FATAL_ERROR "${library} is no .dll, .dylib or .so")
    endif()
endforeach()
list(REMOVE_DUPLICATES compiled_in)
espalier_write_notices("${package}/Third Party Notices.md"
    "The libraries under Plugins hold code from these projects, and from GCC's runtime libraries, which are under the \
GPL 3 with the GCC Runtime Library Exception." ${compiled_in})

file(GLOB_RECURSE assets LIST_DIRECTORIES true RELATIVE ${package} ${package}/*)
list(FILTER assets EXCLUDE REGEX "^Samples~|\\.meta$")
foreach(asset IN LISTS assets)
    if(IS_DIRECTORY "${package}/${asset}")
        write_meta("${asset}" "folderAsset: yes\n")
    elseif(NOT EXISTS "${package}/${asset}.meta")
        write_meta("${asset}" "")
    endif()
endforeach()

execute_process(COMMAND ${CMAKE_COMMAND} -E tar czf ${archive} --format=gnutar package
    WORKING_DIRECTORY ${staging} COMMAND_ERROR_IS_FATAL ANY)

# espalier_write_notices(<file> <what holds the code> <library>...) writes the notices that a package owes for the
# libraries compiled into it. Their texts come with the libraries: in Debian's packages, or where vcpkg puts them, in
# one of the folders of CMAKE_PREFIX_PATH.
function(espalier_write_notices file holder)
    # By vcpkg's name: the title, the licence and Debian's package.
    set(about_fast-float "fast_float" "Apache 2.0 or MIT" libfast-float-dev)
    set(about_fmt "{fmt}" "MIT" libfmt-dev)
    set(about_libcxx "LLVM's libc++" "Apache 2.0 with the LLVM exception" libc++-19-dev-wasm32)
    set(about_libzip "libzip" "BSD 3-Clause" libzip-dev)
    set(about_mingw-w64 "MinGW-w64's runtime and winpthreads" "ZPL 2.1, MIT and others" mingw-w64-common)
    set(about_nlohmann-json "JSON for Modern C++" "MIT" nlohmann-json3-dev)
    set(about_tl-expected "tl::expected" "CC0 1.0" libexpected-dev)
    set(about_utf8proc "utf8proc" "MIT, and the Unicode data licence" libutf8proc-dev)
    set(about_wasi-libc "wasi-libc" "Apache 2.0 or MIT, and others" wasi-libc)
    set(about_zlib "zlib" "zlib" zlib1g-dev)

    set(text "# Third-party notices\n\n${holder}\n")
    foreach(library IN LISTS ARGN)
        list(POP_FRONT about_${library} title licence package)
        string(APPEND text "\n## ${title}\n\nLicence: ${licence}\n")
        find_file(notice_${library} NAMES share/${library}/copyright share/doc/${package}/copyright
            PATHS ${CMAKE_PREFIX_PATH} /usr NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH NO_CACHE)
        if(notice_${library})
            file(READ ${notice_${library}} notice)
            string(APPEND text "\n```text\n${notice}\n```\n")
        else()
            message(NOTICE "Note: no licence text of ${title} was found, so ${file} only names it")
        endif()
    endforeach()
    file(CONFIGURE OUTPUT ${file} CONTENT "@text@" @ONLY NEWLINE_STYLE LF)
endfunction()

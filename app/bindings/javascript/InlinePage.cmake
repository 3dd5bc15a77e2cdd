# cmake -DESBUILD=... -DPAGE=app/web -DMODULE=espalier.wasm -DOUTPUT=web.html -P InlinePage.cmake
# Puts the page's style, its script and the gzipped module into page.html. The export fills in @TITLE@ and @PACK@.
cmake_minimum_required(VERSION 3.25)

function(esbuild result)
    execute_process(COMMAND ${ESBUILD} --minify --log-level=warning ${ARGN}
        OUTPUT_VARIABLE output OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    set(${result} "${output}" PARENT_SCOPE)
endfunction()

# How a Content-Security-Policy names an element's text: by its SHA-256 in base64.
function(hash_source result text)
    set(alphabet ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/)
    string(SHA256 hex "${text}")
    set(letters "")
    foreach(letter RANGE 42)
        math(EXPR first_digit "${letter} * 6 / 4")
        string(SUBSTRING ${hex}0 ${first_digit} 2 digits)
        math(EXPR sextet "(0x${digits} >> (2 - ${letter} * 6 % 4)) & 63")
        string(SUBSTRING ${alphabet} ${sextet} 1 next)
        string(APPEND letters ${next})
    endforeach()
    set(${result} "'sha256-${letters}='" PARENT_SCOPE)
endfunction()

function(fill marker text)
    string(FIND "${html}" "${marker}" position)
    if(position EQUAL -1)
        message(FATAL_ERROR "${PAGE}/page.html lacks ${marker}")
    endif()
    string(REPLACE "${marker}" "${text}" html "${html}")
    set(html "${html}" PARENT_SCOPE)
endfunction()

esbuild(style --bundle ${PAGE}/page.css)
esbuild(script --bundle --target=es2022 ${PAGE}/src/main.ts)

set(ENV{SOURCE_DATE_EPOCH} 0) # keeps the time out of the gzip
file(ARCHIVE_CREATE OUTPUT ${OUTPUT}.gz PATHS ${MODULE} FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
esbuild(module --loader:.gz=base64 ${OUTPUT}.gz)
file(REMOVE ${OUTPUT}.gz)
string(REGEX MATCH "H4sI[A-Za-z0-9+/=]+" module "${module}") # as every gzip starts in base64

hash_source(style_hash "${style}")
hash_source(script_hash "${script}")
set(policy "default-src 'none'; script-src ${script_hash} 'wasm-unsafe-eval'; style-src ${style_hash}; \
img-src blob: data:; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'")

file(READ ${PAGE}/page.html html)
fill("<!--head-->" "<meta http-equiv=\"Content-Security-Policy\" content=\"${policy}\">
<title>@TITLE@</title>
<style>${style}</style>")
fill("<!--scripts-->" "<script type=\"application/octet-stream\" id=\"runtime\">${module}</script>
<script type=\"application/octet-stream\" id=\"pack\">@PACK@</script>
<script>${script}</script>")
file(WRITE ${OUTPUT} "${html}")

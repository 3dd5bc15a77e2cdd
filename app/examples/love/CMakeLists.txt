# Gathers the game, the runtime and the example packs in <build>/love, which `love` runs as it is.
set(game ${PROJECT_BINARY_DIR}/love)
set(sources conf.lua espalier.lua look.lua main.lua pack_files.lua saves.lua sea.lua skill_menu.lua skill_tip.lua spellbar.lua
    stat_sheet.lua tree_view.lua words.lua ${PROJECT_SOURCE_DIR}/model/runtime/espalier.h)
set(library ${CMAKE_SHARED_LIBRARY_PREFIX}espalier${CMAKE_SHARED_LIBRARY_SUFFIX})
cmake_path(GET CMAKE_CURRENT_SOURCE_DIR PARENT_PATH examples)
file(GLOB_RECURSE mod_files ${examples}/*.yaml ${examples}/*.layout ${examples}/*.svg)

add_custom_command(OUTPUT ${game}/packs/tidewater.espack ${game}/packs/whaling.espack
    COMMAND ${CMAKE_COMMAND} -E make_directory ${game}/packs
    COMMAND espalier export ${examples}/tidewater -o ${game}/packs/tidewater.espack
    COMMAND espalier export ${examples}/tidewater-whaling --alone -o ${game}/packs/whaling.espack
    DEPENDS espalier ${mod_files}
    VERBATIM)

add_custom_target(love_game ALL
    COMMAND ${CMAKE_COMMAND} -E copy_if_different ${sources} ${game}
    COMMAND ${CMAKE_COMMAND} -E copy_if_different $<TARGET_FILE:espalier_c> ${game}/${library}
    DEPENDS ${game}/packs/tidewater.espack ${game}/packs/whaling.espack
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
    VERBATIM)

# On Linux the installed game finds the installed library.
install(DIRECTORY ${game} DESTINATION ${CMAKE_INSTALL_DATADIR}/espalier PATTERN libespalier.so EXCLUDE)

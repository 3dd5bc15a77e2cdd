espalier_test(bridges
    SOURCES csv_test.cpp delimited_test.cpp formats_test.cpp later_fields_test.cpp
        puffish_edit_test.cpp puffish_import_test.cpp puffish_packs.h puffish_play_test.cpp puffish_player.h
        puffish_test.cpp sheet_guess_test.cpp sheet_update_test.cpp unreal_test.cpp
    LIBRARIES espalier::bridges espalier::check espalier::edit espalier::stats espalier::yaml espalier::progress espalier::shipping fmt::fmt)

add_subdirectory(freeciv)

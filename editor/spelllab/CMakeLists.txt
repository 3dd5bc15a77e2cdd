espalier_library(spelllab QT
    SOURCES
        combinations/combination_listing.cpp combinations/combination_listing.h
        combinations/combinations_model.cpp combinations/combinations_model.h
        combinations/combinations_page.cpp combinations/combinations_page.h
        combinations/spread_plot.cpp combinations/spread_plot.h
        entry_page.cpp entry_page.h
        matrix_model.cpp matrix_model.h
        matrix_page.cpp matrix_page.h
        rule_sentence.cpp rule_sentence.h
        spell_book_model.cpp spell_book_model.h
        spell_book_page.cpp spell_book_page.h
        spell_lab.cpp spell_lab.h
    PUBLIC espalier::panels espalier::spell_combinations
    PRIVATE espalier::check espalier::painting espalier::qml
)

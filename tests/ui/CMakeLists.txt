espalier_test(ui GUI
    SOURCES
        cage.cpp cage.h
        checks.cpp checks.h
        exchange_test.cpp
        finding_test.cpp
        habits_test.cpp
        harbour.cpp harbour.h
        keyboard_test.cpp
        modding_test.cpp
        monkey.cpp monkey.h
        monkey_moves.cpp
        monkey_outsider.cpp monkey_outsider.h
        monkey_test.cpp
        plain_text_test.cpp
        progress_test.cpp
        puffish_test.cpp
        safety_test.cpp
        tutorial_test.cpp
        typing_test.cpp
        user.cpp user.h
        web_making_test.cpp
        whole_loop_test.cpp
    LIBRARIES
        espalier::canvas
        espalier::examples
        espalier::pack
        espalier::preview
        espalier::scratch
        espalier::shell
        espalier::shipping)

espalier_test(games SOURCES love_test.cpp LIBRARIES espalier::scratch)
add_dependencies(test_games love_game)
set_tests_properties(games.love PROPERTIES SKIP_REGULAR_EXPRESSION "SKIP +:")

# waggle_add_test is described in ../CMakeLists.txt.

add_library(waggle_rules_support STATIC playout.cc reference_board.cc reference_game.cc scene.cc)
target_link_libraries(waggle_rules_support PUBLIC waggle::engine)

waggle_add_test(rules_test LIBRARIES waggle_rules_support SOURCES
  ability_pieces_test.cc
  extra_pieces_test.cc
  game_test.cc
  movegen_test.cc
  notation_test.cc
  standard_pieces_test.cc
)
waggle_add_test(perft_test THREADED SOURCES perft_test.cc)
waggle_add_test(record_test LIBRARIES waggle_rules_support SOURCES record_test.cc)

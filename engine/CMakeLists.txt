add_library(waggle_engine STATIC
  board_facts.cc
  game.cc
  game_type.cc
  illegal_move.cc
  instruction_set.cc
  notation.cc
  perft.cc
  perft_table.cc
  movegen.cc
  position.cc
  quote.cc
  record/game_string_reader.cc
  record/pgn_reader.cc
  record/pgn_writer.cc
  record/reader.cc
  record/record.cc
  record/replay.cc
  record/scanner.cc
  record/sgf_reader.cc
  record/sgf_turns.cc
  record/transcriber.cc
  shard.cc
  table_memory.cc
)
add_library(waggle::engine ALIAS waggle_engine)
target_compile_features(waggle_engine PUBLIC cxx_std_20)
target_include_directories(waggle_engine PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_link_libraries(waggle_engine PUBLIC
  absl::status absl::statusor absl::str_format absl::strings absl::time
  Threads::Threads)
waggle_add_kernel(waggle_engine movegen/kernel.cc)

if(WIN32)
  set(system windows)
else()
  set(system posix)
endif()

add_library(waggle_uhp STATIC
  bench/bench_command.cc
  bench/positions.cc
  cli/command_line.cc
  cli/console_${system}.cc
  cli/flag.cc
  cli/game_argument.cc
  cli/output.cc
  cli/progress_line.cc
  cli/search_flags.cc
  client/child_process_${system}.cc
  client/client.cc
  client/split_words.cc
  match/game_clock.cc
  perft/perft_command.cc
  play/board_text.cc
  play/text_canvas.cc
  server/command_table.cc
  server/inbox.cc
  server/limits_parser.cc
  server/line_splitter.cc
  server/replies.cc
  server/server.cc
  server/server_options.cc
  server/session.cc
  server/uhp_command.cc
  train/selfplay_command.cc
  version.cc
)
target_link_libraries(waggle_uhp PUBLIC waggle::engine waggle::search PRIVATE CLI11::CLI11)
waggle_embed(waggle_uhp StandardPositionsText bench/standard_positions.txt)
waggle_embed(waggle_uhp AllPiecePositionsText bench/all_piece_positions.txt)
set_source_files_properties(version.cc PROPERTIES
  COMPILE_DEFINITIONS WAGGLE_VERSION="${PROJECT_VERSION}")

add_executable(waggle main.cc)
target_link_libraries(waggle PRIVATE waggle_uhp)
set_target_properties(waggle PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

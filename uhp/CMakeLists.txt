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
  train/selfplay_command.cc
  version.cc
)
target_link_libraries(waggle_uhp PUBLIC waggle::engine $<TARGET_NAME_IF_EXISTS:waggle::search>
                                 PRIVATE CLI11::CLI11)
waggle_embed(waggle_uhp StandardPositionsText bench/standard_positions.txt)
waggle_embed(waggle_uhp AllPiecePositionsText bench/all_piece_positions.txt)
set_source_files_properties(version.cc PROPERTIES
  COMPILE_DEFINITIONS WAGGLE_VERSION="${PROJECT_VERSION}")

add_executable(waggle main.cc)
target_link_libraries(waggle PRIVATE waggle_uhp)
set_target_properties(waggle PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

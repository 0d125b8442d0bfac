if(WIN32)
  set(system windows)
else()
  set(system posix)
endif()

# The protocol loop stands apart, so that fuzzing it needs no instrumented build of the rest.
add_library(waggle_server STATIC
  cli/flag.cc
  cli/output.cc
  cli/search_flags.cc
  server/command_table.cc
  server/inbox.cc
  server/limits_parser.cc
  server/replies.cc
  server/server.cc
  server/server_options.cc
  server/session.cc
  text/board_text.cc
  text/line_splitter.cc
  text/text_canvas.cc
  version.cc
)
target_link_libraries(waggle_server PUBLIC waggle::engine waggle::search)

add_library(waggle_uhp STATIC
  analysis/analysis_settings.cc
  analysis/analysis_text.cc
  analysis/analyze_command.cc
  analysis/review.cc
  analysis/review_command.cc
  analysis/review_page.cc
  bench/bench_command.cc
  bench/positions.cc
  cli/command_line.cc
  cli/console_${system}.cc
  cli/game_argument.cc
  cli/game_clock.cc
  cli/progress_line.cc
  client/child_process_${system}.cc
  client/client.cc
  client/engine_info.cc
  client/split_words.cc
  convert/convert_command.cc
  files/append_file_${system}.cc
  files/new_file_${system}.cc
  files/whole_file.cc
  match/dialect.cc
  match/elo.cc
  match/engine_settings.cc
  match/entrant.cc
  match/game_summary.cc
  match/match_command.cc
  match/match_file.cc
  match/match_header.cc
  match/match_plan.cc
  match/merge_command.cc
  match/openings.cc
  match/player.cc
  match/referee.cc
  match/report.cc
  match/report_json.cc
  match/rules_examiner.cc
  match/runner.cc
  match/schedule.cc
  match/sprt.cc
  match/tally.cc
  match/verify_command.cc
  match/verify_games.cc
  perft/perft_command.cc
  play/display.cc
  play/game_loop.cc
  play/help_text.cc
  play/keyboard.cc
  play/move_menu.cc
  play/piece_names.cc
  play/play_command.cc
  play/repetition_warning.cc
  play/save_files.cc
  play/saved_game.cc
  play/screen.cc
  play/session.cc
  play/terminal_size_${system}.cc
  play/timed_game.cc
  server/uhp_command.cc
  train/network_file.cc
  train/selfplay_command.cc
  train/train_command.cc
  train/tune_command.cc
  train/tuning_flags.cc
)
target_link_libraries(waggle_uhp PUBLIC waggle_server
                                 PRIVATE waggle_train CLI11::CLI11 nlohmann_json::nlohmann_json)
waggle_embed(waggle_uhp CornerGamesText match/corner_games.txt)
waggle_embed(waggle_uhp StandardPositionsText bench/standard_positions.txt)
waggle_embed(waggle_uhp AllPiecePositionsText bench/all_piece_positions.txt)
waggle_embed(waggle_uhp ReviewHtml analysis/page/review.html)
waggle_embed(waggle_uhp ReviewCss analysis/page/review.css)
waggle_embed(waggle_uhp PiecesSvg analysis/page/pieces.svg)
waggle_embed(waggle_uhp BoardJs analysis/page/board.js)
waggle_embed(waggle_uhp ReviewJs analysis/page/review.js)
set_source_files_properties(train/tuning_flags.cc PROPERTIES
  COMPILE_DEFINITIONS WAGGLE_TUNING=$<BOOL:${WAGGLE_TUNING}>)
set_source_files_properties(version.cc PROPERTIES
  COMPILE_DEFINITIONS WAGGLE_VERSION="${PROJECT_VERSION}")

add_executable(waggle main.cc)
target_link_libraries(waggle PRIVATE waggle_uhp)
set_target_properties(waggle PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

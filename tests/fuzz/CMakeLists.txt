# Every build runs the checks on their seeds. WAGGLE_FUZZ adds the fuzzers, which run.sh starts.

set(checks notation_checks.cc protocol_checks.cc record_checks.cc selfplay_checks.cc)
set(libraries waggle_server waggle_train)

if(NOT WAGGLE_FUZZ)
  # With one of the entries, so that it is compiled and linted too.
  waggle_add_test(fuzz_seeds_test SOURCES seeds_test.cc entry.cc ${checks} LIBRARIES ${libraries})
  target_compile_definitions(fuzz_seeds_test PRIVATE WAGGLE_CHECK=CheckProtocol)
  return()
endif()

add_library(waggle_fuzz_checks STATIC ${checks})
target_link_libraries(waggle_fuzz_checks PUBLIC ${libraries})

# A fuzzer's seeds are in the folder of its name.
function(waggle_add_fuzzer name check)
  add_executable(fuzz_${name} entry.cc)
  target_compile_definitions(fuzz_${name} PRIVATE WAGGLE_CHECK=${check})
  target_link_libraries(fuzz_${name} PRIVATE waggle_fuzz_checks)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endfunction()

waggle_add_fuzzer(protocol CheckProtocol)
waggle_add_fuzzer(move CheckMoves)
waggle_add_fuzzer(game_string CheckGameString)
waggle_add_fuzzer(pgn CheckRecords)
waggle_add_fuzzer(sgf CheckRecords)
waggle_add_fuzzer(selfplay CheckSelfPlay)

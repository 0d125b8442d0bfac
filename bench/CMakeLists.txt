add_library(waggle_bench_support STATIC sample_games.cc tree_walk.cc)
target_link_libraries(waggle_bench_support PUBLIC waggle_uhp waggle_rules_support)

add_executable(waggle_benchmarks benchmarks.cc)
target_link_libraries(waggle_benchmarks PRIVATE waggle_bench_support benchmark::benchmark)

add_executable(waggle_compare compare.cc compare_commands.cc compare_perft.cc)
target_link_libraries(waggle_compare PRIVATE waggle_bench_support)
target_compile_definitions(waggle_compare PRIVATE WAGGLE_PROGRAM="$<TARGET_FILE:waggle>")
add_dependencies(waggle_compare waggle)

set_target_properties(waggle_benchmarks waggle_compare PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

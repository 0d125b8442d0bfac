# waggle_add_test is described in ../CMakeLists.txt.

add_library(waggle_run_support STATIC run_waggle.cc)
target_link_libraries(waggle_run_support PUBLIC waggle_uhp)
target_compile_definitions(waggle_run_support PRIVATE WAGGLE_PROGRAM="$<TARGET_FILE:waggle>")
add_dependencies(waggle_run_support waggle)

add_subdirectory(match)

waggle_add_test(server_test THREADED
  SOURCES server_input_test.cc server_process_test.cc server_test.cc
  LIBRARIES waggle_run_support GTest::gmock)
if(NOT WIN32)
  target_sources(server_test PRIVATE command_line_test.cc)
endif()

if(NOT WIN32)
  waggle_add_test(analysis_test SOURCES analysis_test.cc LIBRARIES waggle_run_support)
  waggle_add_test(training_commands_test THREADED SOURCES training_commands_test.cc
                  LIBRARIES waggle_run_support)
endif()

waggle_add_test(play_test THREADED
  SOURCES play/board_test.cc play/process_test.cc play/session_test.cc
  LIBRARIES waggle_rules_support waggle_run_support GTest::gmock)

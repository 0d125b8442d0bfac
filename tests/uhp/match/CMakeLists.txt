add_executable(fake_engine fake_engine.cc)
target_link_libraries(fake_engine PRIVATE waggle::engine)

waggle_add_test(match_test THREADED
  SOURCES settings_test.cc statistics_test.cc
  LIBRARIES waggle_run_support GTest::gmock)
target_compile_definitions(match_test PRIVATE
  WAGGLE_FAKE_ENGINE_FOLDER="$<TARGET_FILE_DIR:fake_engine>")
add_dependencies(match_test fake_engine)
if(NOT WIN32)
  target_sources(match_test PRIVATE match_test.cc resume_test.cc)
endif()

include(GoogleTest)

# Builds the tests that start threads, which CI also runs under ThreadSanitizer.
add_custom_target(threaded_tests)

# waggle_add_test(NAME [THREADED] SOURCES file... [LIBRARIES target...])
function(waggle_add_test name)
  cmake_parse_arguments(PARSE_ARGV 1 test "THREADED" "" "SOURCES;LIBRARIES")
  add_executable(${name} ${test_SOURCES})
  target_link_libraries(${name} PRIVATE waggle::engine ${test_LIBRARIES} GTest::gtest_main)
  target_compile_definitions(${name} PRIVATE WAGGLE_TESTS_DIR="${PROJECT_SOURCE_DIR}/tests")
  set(label single_threaded)
  if(test_THREADED)
    set(label threaded)
    add_dependencies(threaded_tests ${name})
  endif()
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       PROPERTIES LABELS ${label} TIMEOUT 300)
endfunction()

add_subdirectory(engine)
add_subdirectory(search)
add_subdirectory(uhp)

include(GoogleTest)

# Builds the tests that start threads, which CI also runs under ThreadSanitizer.
add_custom_target(threaded_tests)

# What all test executables are compiled with. The tests spend their time in the libraries, so
# optimising their own code would only slow the build.
add_library(waggle_test_settings INTERFACE)
target_link_libraries(waggle_test_settings INTERFACE waggle::engine GTest::gtest_main)
target_compile_options(waggle_test_settings INTERFACE -O0)
target_compile_definitions(waggle_test_settings INTERFACE
  WAGGLE_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")

file(CONFIGURE OUTPUT empty.cc CONTENT "")
add_library(waggle_test_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/empty.cc)
target_link_libraries(waggle_test_headers PRIVATE waggle_test_settings)
target_precompile_headers(waggle_test_headers PRIVATE ${WAGGLE_COMMON_HEADERS} <gtest/gtest.h>)

# waggle_add_test(NAME [THREADED] SOURCES file... [LIBRARIES target...])
function(waggle_add_test name)
  cmake_parse_arguments(PARSE_ARGV 1 test "THREADED" "" "SOURCES;LIBRARIES")
  add_executable(${name} ${test_SOURCES})
  target_link_libraries(${name} PRIVATE ${test_LIBRARIES} waggle_test_settings)
  target_precompile_headers(${name} REUSE_FROM waggle_test_headers)
  set(label single_threaded)
  if(test_THREADED)
    set(label threaded)
    add_dependencies(threaded_tests ${name})
  endif()
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       PROPERTIES LABELS ${label} TIMEOUT 300)
endfunction()

# Sanitizers leave functions out of line, and their builds are not for use.
if(CMAKE_BUILD_TYPE STREQUAL "Release" AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize"
   AND NOT WAGGLE_FUZZ)
  get_property(kernels GLOBAL PROPERTY WAGGLE_KERNELS)
  list(FILTER kernels EXCLUDE REGEX "_baseline$")
  foreach(kernel IN LISTS kernels)
    string(REGEX MATCH "[^_]+$" set ${kernel})
    add_test(NAME KernelSharesNoCode.${kernel} COMMAND ${CMAKE_COMMAND}
      -DNM=${CMAKE_NM} -DNAMESPACE=${set} "-DOBJECTS=$<TARGET_OBJECTS:${kernel}>"
      -P ${CMAKE_CURRENT_SOURCE_DIR}/kernel_symbols.cmake)
  endforeach()
endif()

add_subdirectory(engine)
add_subdirectory(search)
add_subdirectory(uhp)
add_subdirectory(fuzz)

cmake_minimum_required(VERSION 3.25)
project(Waggle VERSION 0.1.0 DESCRIPTION "An engine for the board game Hive" LANGUAGES CXX)

option(WAGGLE_BUILD_TESTS "Build the tests and benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(WAGGLE_WARNINGS_AS_ERRORS "Fail on any compiler warning" OFF)
option(WAGGLE_FUZZ "Build the fuzzers, with Clang" OFF)
option(WAGGLE_SELF_CONTAINED "Link the libraries into the program" ON)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ${PROJECT_IS_TOP_LEVEL})

# Before the warnings, which are for Waggle's own code.
include(cmake/Dependencies.cmake)

add_compile_options(-Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion
                    -Wno-missing-field-initializers)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${WAGGLE_WARNINGS_AS_ERRORS})

if(WAGGLE_FUZZ)
  set(sanitizers -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)
  add_compile_options(${sanitizers} -O1 -gline-tables-only -UNDEBUG -D_GLIBCXX_ASSERTIONS)
  add_link_options(${sanitizers})
endif()

include(cmake/Embed.cmake)
include(cmake/InstructionSets.cmake)
include(cmake/PrecompiledHeaders.cmake)

add_subdirectory(engine)
add_subdirectory(search)
waggle_precompile_headers(waggle_engine waggle_search)

# A project that encloses this one gets only the two libraries.
if(PROJECT_IS_TOP_LEVEL)
  add_subdirectory(search/train)
  add_subdirectory(uhp)
  waggle_precompile_headers(waggle_server waggle_uhp)
  include(cmake/SelfContained.cmake)
  include(cmake/Windows.cmake)
  include(cmake/Package.cmake)
  if(WAGGLE_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
    if(NOT CMAKE_CROSSCOMPILING)
      add_subdirectory(bench)
    endif()
  endif()
endif()

# Finds each library on the system, or else downloads a pinned version of it.

include(FetchContent)

# waggle_require(PACKAGE TARGET FETCH_OPTIONS...), unless an enclosing project has that target.
function(waggle_require package target)
  if(NOT TARGET ${target})
    FetchContent_Declare(${package} ${ARGN} SYSTEM FIND_PACKAGE_ARGS CONFIG)
    FetchContent_MakeAvailable(${package})
  endif()
endfunction()

find_package(Threads REQUIRED)

set(ABSL_PROPAGATE_CXX_STD ON)
# The installed waggle::engine needs an installed Abseil.
set(ABSL_ENABLE_INSTALL ${PROJECT_IS_TOP_LEVEL})
waggle_require(absl absl::statusor  # 20240722.0
  URL https://github.com/abseil/abseil-cpp/archive/4447c7562e3bc702ade25105912dce503f0c4010.tar.gz)

if(PROJECT_IS_TOP_LEVEL)
  # Eigen is only headers, and its own CMake files would add its tests and docs to this build.
  waggle_require(Eigen3 Eigen3::Eigen SOURCE_SUBDIR Eigen/src
    URL https://gitlab.com/libeigen/eigen/-/archive/3.4.0/eigen-3.4.0.tar.gz
    URL_HASH SHA256=8586084f71f9bde545ee7fa6d00288b264a2b7ac3607b974e54d13e7162c1c72)
  if(NOT TARGET Eigen3::Eigen)
    FetchContent_GetProperties(Eigen3)
    add_library(Eigen3::Eigen INTERFACE IMPORTED)
    target_include_directories(Eigen3::Eigen INTERFACE ${eigen3_SOURCE_DIR})
  endif()

  waggle_require(CLI11 CLI11::CLI11  # 2.4.2
    URL https://github.com/CLIUtils/CLI11/archive/6c7b07a878ad834957b98d0f9ce1dbe0cb204fc9.tar.gz)
  waggle_require(nlohmann_json nlohmann_json::nlohmann_json  # 3.11.3
    URL https://github.com/nlohmann/json/archive/9cca280a4d0ccf0c08f47a99aa71d1b0e52f8d03.tar.gz)
endif()

if(WAGGLE_BUILD_TESTS)
  set(INSTALL_GTEST OFF)
  waggle_require(GTest GTest::gtest_main  # 1.15.2
    URL https://github.com/google/googletest/archive/b514bdc898e2951020cbdca1304b75f5950d1f59.tar.gz)
endif()

if(WAGGLE_BUILD_TESTS AND NOT CMAKE_CROSSCOMPILING)
  set(BENCHMARK_ENABLE_INSTALL OFF)
  set(BENCHMARK_ENABLE_TESTING OFF)
  set(BENCHMARK_ENABLE_WERROR OFF)
  waggle_require(benchmark benchmark::benchmark  # 1.9.1
    URL https://github.com/google/benchmark/archive/c58e6d0710581e3a08d65c349664128a8d9a2461.tar.gz)
endif()

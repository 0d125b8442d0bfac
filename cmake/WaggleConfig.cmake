# What find_package(Waggle) reads from an installed Waggle.

include(CMakeFindDependencyMacro)
find_dependency(Threads)
find_dependency(absl CONFIG)

include("${CMAKE_CURRENT_LIST_DIR}/WaggleTargets.cmake")

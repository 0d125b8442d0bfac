# waggle_add_test is described in ../CMakeLists.txt.

add_library(waggle_run_support STATIC run_waggle.cc)
target_link_libraries(waggle_run_support PUBLIC waggle_uhp)
target_compile_definitions(waggle_run_support PRIVATE WAGGLE_PROGRAM="$<TARGET_FILE:waggle>")
add_dependencies(waggle_run_support waggle)

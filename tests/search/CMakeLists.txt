# waggle_add_test is described in ../CMakeLists.txt.

waggle_add_test(search_test THREADED LIBRARIES waggle::search waggle_rules_support SOURCES
  parts_test.cc
  search_test.cc
)

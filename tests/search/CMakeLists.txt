# waggle_add_test is described in ../CMakeLists.txt.

waggle_add_test(search_test THREADED LIBRARIES waggle::search waggle_rules_support SOURCES
  parts_test.cc
  search_test.cc
)
waggle_add_test(training_test LIBRARIES waggle_train waggle_rules_support SOURCES training_test.cc)

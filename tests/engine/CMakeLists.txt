# waggle_add_test is described in ../CMakeLists.txt.

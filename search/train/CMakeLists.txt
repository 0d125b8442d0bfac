add_library(waggle_train STATIC
  examples.cc
  model.cc
  selfplay.cc
  selfplay_file.cc
  trainer.cc
  tuner.cc
)
target_link_libraries(waggle_train PUBLIC waggle::search PRIVATE Eigen3::Eigen)
if(WAGGLE_TUNING)
  set_property(SOURCE model.cc APPEND PROPERTY COMPILE_OPTIONS -march=native)
endif()
# GCC gives these false warnings about Eigen's matrix products, though it is a system header.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  set_property(SOURCE model.cc APPEND PROPERTY COMPILE_OPTIONS
               -Wno-aggressive-loop-optimizations -Wno-maybe-uninitialized -Wno-uninitialized)
endif()

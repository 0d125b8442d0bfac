option(WAGGLE_TUNING "Add --network and --parameters, and train with all of this processor" OFF)
set(WAGGLE_NETWORK ${CMAKE_CURRENT_SOURCE_DIR}/eval/waggle.network CACHE FILEPATH
    "The network to embed")

add_library(waggle_search STATIC
  alpha_beta.cc
  budget.cc
  deepening.cc
  eval/inference.cc
  eval/network.cc
  parameters.cc
  searcher.cc
  selectivity.cc
  skill.cc
  table.cc
  threats.cc
)
add_library(waggle::search ALIAS waggle_search)
target_link_libraries(waggle_search PUBLIC waggle::engine)
waggle_add_kernel(waggle_search eval/kernel.cc)
waggle_embed(waggle_search EmbeddedNetworkBytes ${WAGGLE_NETWORK})

add_library(waggle_train STATIC
  train/examples.cc
  train/model.cc
  train/selfplay.cc
  train/selfplay_file.cc
  train/trainer.cc
  train/tuner.cc
)
target_link_libraries(waggle_train PUBLIC waggle::search PRIVATE Eigen3::Eigen)
if(WAGGLE_TUNING)
  set_property(SOURCE train/model.cc APPEND PROPERTY COMPILE_OPTIONS -march=native)
endif()
# GCC gives these false warnings about Eigen's matrix products, though it is a system header.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  set_property(SOURCE train/model.cc APPEND PROPERTY COMPILE_OPTIONS
               -Wno-aggressive-loop-optimizations -Wno-maybe-uninitialized -Wno-uninitialized)
endif()

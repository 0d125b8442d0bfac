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

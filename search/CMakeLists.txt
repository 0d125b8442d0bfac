add_library(waggle_search STATIC
  alpha_beta.cc
  budget.cc
  deepening.cc
  eval/hand_evaluation.cc
  parameters.cc
  searcher.cc
  skill.cc
  table.cc
  threats.cc
  train/selfplay.cc
  train/selfplay_file.cc
)
add_library(waggle::search ALIAS waggle_search)
target_link_libraries(waggle_search PUBLIC waggle::engine)

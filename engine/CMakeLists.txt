add_library(waggle_engine STATIC
  instruction_set.cc
  position.cc
)
add_library(waggle::engine ALIAS waggle_engine)
target_include_directories(waggle_engine PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_link_libraries(waggle_engine PUBLIC
  absl::flat_hash_map absl::status absl::statusor absl::str_format absl::strings absl::time
  Threads::Threads)

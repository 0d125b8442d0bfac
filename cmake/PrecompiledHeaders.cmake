# Precompiles the library headers that most files include, which take longer than the files do.

# Compiler caches cannot store what is compiled with them.
if(CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_DISABLE_PRECOMPILE_HEADERS ON)
endif()

set(WAGGLE_COMMON_HEADERS
  <algorithm> <array> <atomic> <filesystem> <fstream> <functional> <map> <memory> <optional>
  <random> <set> <span> <string> <thread> <unordered_map> <variant> <vector>
  <absl/status/statusor.h> <absl/strings/str_cat.h>
  <absl/strings/str_format.h> <absl/strings/str_join.h> <absl/strings/str_split.h>
  <absl/time/time.h>)

function(waggle_precompile_headers)
  foreach(target IN LISTS ARGN)
    target_precompile_headers(${target} PRIVATE ${WAGGLE_COMMON_HEADERS})
  endforeach()
endfunction()

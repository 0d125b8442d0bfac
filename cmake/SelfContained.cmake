# Makes the program need only the system's C library, so that it can be copied to another machine
# and starts without loading dozens of shared libraries.

if(NOT WAGGLE_SELF_CONTAINED)
  return()
endif()

if(MINGW)
  target_link_options(waggle PRIVATE -static)
elseif(NOT APPLE)
  include(CheckLinkerFlag)
  check_linker_flag(CXX -static-libstdc++ WAGGLE_HAS_STATIC_RUNTIME)
  if(WAGGLE_HAS_STATIC_RUNTIME)
    target_link_options(waggle PRIVATE -static-libstdc++ -static-libgcc)
  endif()
endif()

# Debian ships Abseil's static libraries, but its CMake package names only the shared ones.
get_directory_property(imported_targets IMPORTED_TARGETS)
list(FILTER imported_targets INCLUDE REGEX "^absl::")
foreach(target IN LISTS imported_targets)
  get_target_property(shared_library ${target} IMPORTED_LOCATION_NONE)
  string(REGEX REPLACE "\\.so[.0-9]*$" ".a" archive "${shared_library}")
  if(EXISTS "${archive}")
    set_target_properties(${target} PROPERTIES IMPORTED_LOCATION_NONE "${archive}")
  endif()
endforeach()

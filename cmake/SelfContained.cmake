# Links the libraries into the program, so that it can be copied to another machine and starts
# without loading any.

if(NOT WAGGLE_SELF_CONTAINED)
  return()
endif()

# Debian ships Abseil's static libraries, but its CMake package names only the shared ones.
set(needs_shared_library ${BUILD_SHARED_LIBS})
get_directory_property(imported_targets IMPORTED_TARGETS)
list(FILTER imported_targets INCLUDE REGEX "^absl::")
foreach(target IN LISTS imported_targets)
  get_target_property(type ${target} TYPE)
  get_target_property(shared_library ${target} IMPORTED_LOCATION_NONE)
  string(REGEX REPLACE "\\.so[.0-9]*$" ".a" archive "${shared_library}")
  if(EXISTS "${archive}")
    set_target_properties(${target} PROPERTIES IMPORTED_LOCATION_NONE "${archive}")
  elseif(type STREQUAL "SHARED_LIBRARY")
    set(needs_shared_library ON)
  endif()
endforeach()

include(CheckLinkerFlag)
check_linker_flag(CXX -static WAGGLE_HAS_STATIC_LIBC)
check_linker_flag(CXX -static-libstdc++ WAGGLE_HAS_STATIC_RUNTIME)
# Threads crash in a static program where they are a library of their own, as before glibc 2.34.
if(MINGW OR (WAGGLE_HAS_STATIC_LIBC AND CMAKE_HAVE_LIBC_PTHREAD AND NOT needs_shared_library))
  target_link_options(waggle PRIVATE -static)
elseif(WAGGLE_HAS_STATIC_RUNTIME AND NOT APPLE)
  target_link_options(waggle PRIVATE -static-libstdc++ -static-libgcc)
endif()

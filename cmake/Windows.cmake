# What the program needs to behave on Windows as it does elsewhere.

if(NOT WIN32)
  return()
endif()

enable_language(RC)
target_sources(waggle PRIVATE cmake/windows/waggle.rc)
set_source_files_properties(cmake/windows/waggle.rc TARGET_DIRECTORY waggle PROPERTIES
  INCLUDE_DIRECTORIES ${CMAKE_CURRENT_LIST_DIR}/windows
  OBJECT_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/windows/waggle.manifest)

# As much stack for each thread as Linux gives. It takes memory only as it is used.
math(EXPR stack_bytes "8 << 20")
target_link_options(waggle PRIVATE LINKER:--stack,${stack_bytes})

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  set(conversion _ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)
  target_sources(waggle PRIVATE uhp/files/utf8_paths_mingw.cc)
  target_compile_definitions(waggle PRIVATE WAGGLE_REPLACEMENT_SYMBOL="__wrap_${conversion}")
  target_link_options(waggle PRIVATE LINKER:--wrap,${conversion})
endif()

# waggle_embed(TARGET FUNCTION FILE) compiles the bytes of FILE into TARGET. Declare, in namespace
# waggle:
#
#   absl::string_view FUNCTION();
#
# The bytes are aligned for any vector register. The assembler includes them, which takes no time
# even for megabytes, and again whenever the file changes.
function(waggle_embed target function file)
  cmake_path(ABSOLUTE_PATH file NORMALIZE)
  if(APPLE)
    set(section "__TEXT,__const")
  elseif(WIN32)
    set(section ".rdata")
  else()
    set(section ".rodata")
  endif()
  set(source "${CMAKE_CURRENT_BINARY_DIR}/embedded/${function}.cc")
  # The checksum makes the source change with the file, which compiler caches cannot see.
  file(SHA256 "${file}" checksum)
  file(SIZE "${file}" size)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
  file(CONFIGURE OUTPUT "${source}" @ONLY CONTENT [[
#include "absl/strings/string_view.h"

asm(R"(
  .section @section@
  .balign 64
  .globl waggle_@function@_@checksum@
waggle_@function@_@checksum@:
  .incbin "@file@"
  .text
)");

namespace waggle {
extern const char k@function@[] asm("waggle_@function@_@checksum@");
absl::string_view @function@() { return {k@function@, @size@}; }
}  // namespace waggle
]])
  target_sources(${target} PRIVATE "${source}")
endfunction()

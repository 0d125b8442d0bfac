// libFuzzer's way in to the check that WAGGLE_CHECK names.

#include <cstddef>
#include <cstdint>

#include "tests/fuzz/checks.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  waggle::WAGGLE_CHECK({reinterpret_cast<const char*>(data), size});
  return 0;
}

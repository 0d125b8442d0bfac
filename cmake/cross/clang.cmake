# The toolchain nearest to that of macOS: Clang with its own standard library. ./dev names the
# compiler. The system's Abseil is built for GCC's standard library, and does not link with this.

set(CMAKE_CXX_FLAGS_INIT -stdlib=libc++)

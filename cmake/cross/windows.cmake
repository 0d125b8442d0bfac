# The toolchain for Windows on x86-64: Debian's MinGW-w64, in the variant that has std::thread.

set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
# The tests too must run without the compiler's DLLs.
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)

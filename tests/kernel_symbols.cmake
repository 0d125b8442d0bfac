# Fails if OBJECTS, compiled for one instruction set, define a weak function whose name does not
# mention their NAMESPACE. The linker may keep that copy for the whole program, which would then
# crash on a processor without the instruction set.

execute_process(COMMAND ${NM} --demangle --defined-only ${OBJECTS}
                OUTPUT_VARIABLE symbols COMMAND_ERROR_IS_FATAL ANY)
if(NOT symbols MATCHES "${NAMESPACE}")
  message(FATAL_ERROR "${OBJECTS} define nothing for ${NAMESPACE}")
endif()

# Brackets would stop CMake from splitting the list.
string(REGEX REPLACE "[][]" "|" symbols "${symbols}")
string(REGEX MATCHALL " W [^\n]*" shared "${symbols}")
# Clang's helper for noexcept is two calls on every instruction set.
list(FILTER shared EXCLUDE REGEX "::${NAMESPACE}::|__clang_call_terminate")
if(shared)
  list(JOIN shared "\n " shared)
  message(FATAL_ERROR "Inline these, or move them to waggle::${NAMESPACE}:\n ${shared}")
endif()

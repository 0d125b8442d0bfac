# Compiles hot code once for each instruction set, each copy in the namespace WAGGLE_ISA.
# engine/instruction_set.cc asks the processor for the same features.

set(WAGGLE_INSTRUCTION_SETS baseline)
set(WAGGLE_FLAGS_baseline "")
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  list(APPEND WAGGLE_INSTRUCTION_SETS avx2 avx512)
  set(WAGGLE_FLAGS_avx2 -mavx2 -mbmi -mbmi2 -mpopcnt -mtune=skylake)
  if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # On Windows, GCC keeps vectors in stack slots that it takes to be aligned but does not align
    # (its bug 54412). The assembler can write every move so that it needs no alignment.
    list(APPEND WAGGLE_FLAGS_avx2 -Wa,-muse-unaligned-vector-move)
  endif()
  set(WAGGLE_FLAGS_avx512 ${WAGGLE_FLAGS_avx2} -mavx512vl -mavx512bw -mavx512dq -mavx512vbmi
                          -mavx512vbmi2 -mavx512vpopcntdq -mavx512vnni)
endif()

function(waggle_add_kernel library source)
  foreach(set IN LISTS WAGGLE_INSTRUCTION_SETS)
    set(kernel ${library}_${set})
    add_library(${kernel} OBJECT ${source})
    target_include_directories(${kernel} PRIVATE ${PROJECT_SOURCE_DIR})
    target_link_libraries(${kernel} PRIVATE absl::statusor)
    target_compile_definitions(${kernel} PRIVATE WAGGLE_ISA=${set})
    # Optimised in every build type: an inline function from a shared header that was left out of
    # line here could be the copy that the linker keeps for every processor.
    target_compile_options(${kernel} PRIVATE -O2 ${WAGGLE_FLAGS_${set}})
    set_property(GLOBAL APPEND PROPERTY WAGGLE_KERNELS ${kernel})
    target_sources(${library} PRIVATE $<TARGET_OBJECTS:${kernel}>)
  endforeach()
endfunction()

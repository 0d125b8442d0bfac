// Choosing among the copies of a table of functions that was compiled for each instruction set.

#ifndef WAGGLE_ENGINE_KERNEL_CHOICE_H_
#define WAGGLE_ENGINE_KERNEL_CHOICE_H_

#include "engine/instruction_set.h"

// Declares `name` in each instruction set's namespace.
#define WAGGLE_DECLARE_KERNEL(Type, name) \
  namespace baseline {                    \
  extern const Type name;                 \
  }                                       \
  namespace avx2 {                        \
  extern const Type name;                 \
  }                                       \
  namespace avx512 {                      \
  extern const Type name;                 \
  }

#ifdef __x86_64__
#define WAGGLE_CHOOSE_KERNEL(set, name)            \
  ((set) == InstructionSet::kAvx512 ? avx512::name \
   : (set) == InstructionSet::kAvx2 ? avx2::name   \
                                    : baseline::name)
#else
#define WAGGLE_CHOOSE_KERNEL(set, name) (static_cast<void>(set), baseline::name)
#endif

#endif  // WAGGLE_ENGINE_KERNEL_CHOICE_H_

// `waggle bench`: a fixed search, whose node count is the same in every build.

#ifndef WAGGLE_UHP_BENCH_BENCH_COMMAND_H_
#define WAGGLE_UHP_BENCH_BENCH_COMMAND_H_

#include "uhp/cli/subcommand.h"

namespace waggle {

Subcommand BenchCommand();

}  // namespace waggle

#endif  // WAGGLE_UHP_BENCH_BENCH_COMMAND_H_

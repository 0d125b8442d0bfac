// The flags that only a tuning build has.

#ifndef WAGGLE_UHP_TRAIN_TUNING_FLAGS_H_
#define WAGGLE_UHP_TRAIN_TUNING_FLAGS_H_

#include <vector>

#include "search/options.h"
#include "uhp/cli/flag.h"

namespace waggle {

// `flags`, followed in a tuning build by --network and --parameters. What they load lives
// as long as the flags do.
std::vector<Flag> WithTuningFlags(std::vector<Flag> flags, SearchOptions& options);

}  // namespace waggle

#endif  // WAGGLE_UHP_TRAIN_TUNING_FLAGS_H_

// The program's version, which the build supplies.

#ifndef WAGGLE_UHP_VERSION_H_
#define WAGGLE_UHP_VERSION_H_

#include "absl/strings/string_view.h"

namespace waggle {

// Such as "Waggle 1.2.0".
absl::string_view NameAndVersion();

}  // namespace waggle

#endif  // WAGGLE_UHP_VERSION_H_

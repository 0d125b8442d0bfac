#include "uhp/version.h"

namespace waggle {

absl::string_view NameAndVersion() { return "Waggle " WAGGLE_VERSION; }

}  // namespace waggle

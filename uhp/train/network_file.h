// Reading a network from a file.

#ifndef WAGGLE_UHP_TRAIN_NETWORK_FILE_H_
#define WAGGLE_UHP_TRAIN_NETWORK_FILE_H_

#include <memory>
#include <string>

#include "absl/status/statusor.h"

namespace waggle {

struct Network;

absl::StatusOr<std::shared_ptr<const Network>> ReadNetworkFile(const std::string& path);

}  // namespace waggle

#endif  // WAGGLE_UHP_TRAIN_NETWORK_FILE_H_

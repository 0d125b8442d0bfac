#include "uhp/train/network_file.h"

#include <array>
#include <cerrno>
#include <fstream>

#include "absl/strings/str_cat.h"
#include "engine/status_macros.h"
#include "search/eval/network.h"

namespace waggle {

absl::StatusOr<std::shared_ptr<const Network>> ReadNetworkFile(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) return absl::ErrnoToStatus(errno, absl::StrCat("cannot open ", path));
  // The spare byte shows a file that is too long.
  struct alignas(Network) Buffer {
    std::array<char, sizeof(Network) + 1> bytes;
  };
  const auto buffer = std::make_shared<Buffer>();
  file.read(buffer->bytes.data(), std::ssize(buffer->bytes));
  const absl::StatusOr<const Network*> network =
      ViewNetwork({buffer->bytes.data(), static_cast<size_t>(file.gcount())});
  WAGGLE_RETURN_IF_ERROR(WithContext(path, network.status()));
  return std::shared_ptr<const Network>(buffer, *network);
}

}  // namespace waggle

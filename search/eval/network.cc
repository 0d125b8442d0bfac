#include "search/eval/network.h"

#include <bit>

#include "absl/strings/match.h"
#include "absl/strings/str_format.h"

namespace waggle {

static_assert(std::endian::native == std::endian::little, "a Network is its file's bytes");

absl::string_view EmbeddedNetworkBytes();

absl::StatusOr<const Network*> ViewNetwork(absl::string_view bytes) {
  const Network::Header expected;
  if (bytes.size() < sizeof(expected) || !absl::StartsWith(bytes, expected.signature.data())) {
    return absl::InvalidArgumentError("not a Waggle network");
  }
  const auto& header = *reinterpret_cast<const Network::Header*>(bytes.data());
  if (header != expected || bytes.size() != sizeof(Network)) {
    return absl::FailedPreconditionError(absl::StrFormat(
        "the network (design %d, %d bytes) does not match this version of Waggle (design %d, %d "
        "bytes); train a new one with `waggle train`",
        header.design, bytes.size(), expected.design, sizeof(Network)));
  }
  return reinterpret_cast<const Network*>(bytes.data());
}

absl::StatusOr<const Network*> EmbeddedNetwork() { return ViewNetwork(EmbeddedNetworkBytes()); }

}  // namespace waggle

// The subcommands of waggle_compare, which times Waggle beside any other UHP engine, and what they
// share.

#ifndef WAGGLE_BENCH_COMPARE_H_
#define WAGGLE_BENCH_COMPARE_H_

#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "uhp/cli/flag.h"
#include "uhp/cli/subcommand.h"
#include "uhp/client/client.h"

namespace waggle {

Subcommand ComparePerftCommand();
Subcommand CompareCommandsCommand();

Flag OtherEngineFlag(std::string& command);
Flag RunsFlag(int& runs);

// Starts an engine and reads its greeting.
absl::StatusOr<Client> Greet(std::vector<std::string> words);

// A refused command is InvalidArgument.
absl::StatusOr<Reply> Require(Client& engine, const std::string& command);

}  // namespace waggle

#endif  // WAGGLE_BENCH_COMPARE_H_

#include "bench/compare.h"

#include <array>
#include <utility>

#include "absl/strings/str_cat.h"
#include "engine/status_macros.h"
#include "uhp/cli/command_line.h"
#include "uhp/cli/console.h"

namespace waggle {
namespace {

constexpr int kMaxRuns = 1000;
constexpr absl::Duration kReplyTimeout = absl::Hours(1);

}  // namespace

Flag OtherEngineFlag(std::string& command) {
  return {.name = "COMMAND",
          .variable = &command,
          .help = "The other engine's command line, in quotes",
          .required = true};
}

Flag RunsFlag(int& runs) {
  return {"--runs", &runs, "Runs to take the best of", Flag::Range{1, kMaxRuns}};
}

absl::StatusOr<Client> Greet(std::vector<std::string> words) {
  WAGGLE_ASSIGN_OR_RETURN(Client engine, Client::Start({.words = std::move(words)}));
  WAGGLE_RETURN_IF_ERROR(engine.Receive(kReplyTimeout).status());
  return engine;
}

absl::StatusOr<Reply> Require(Client& engine, const std::string& command) {
  WAGGLE_ASSIGN_OR_RETURN(Reply reply, engine.Ask(command, kReplyTimeout));
  if (!reply.Refusal()) return reply;
  return absl::InvalidArgumentError(absl::StrCat("the engine refused: ", *reply.Refusal()));
}

}  // namespace waggle

int main(int argc, char** argv) {
  waggle::SetUpConsole();
  const std::array subcommands = {waggle::ComparePerftCommand, waggle::CompareCommandsCommand};
  return waggle::RunCommandLine(subcommands, {argv + 1, argv + argc});
}

#include "uhp/server/uhp_command.h"

#include <cstdio>
#include <iostream>
#include <memory>
#include <string>
#include <thread>
#include <vector>

#include "uhp/cli/console.h"
#include "uhp/cli/search_flags.h"
#include "uhp/server/inbox.h"
#include "uhp/server/server.h"
#include "uhp/server/server_options.h"
#include "uhp/train/tuning_flags.h"

namespace waggle {
namespace {

// A person who presses Ctrl-C while nothing runs wants to quit.
void CatchInterruptsOnlyWhile(bool is_searching) {
  if (is_searching) {
    CatchInterrupts();
  } else {
    ReleaseInterrupts();
  }
}

absl::Status RunServer(const ServerOptions& options) {
  // Without a buffer, a reply of any length is one write.
  std::setvbuf(stdout, nullptr, _IONBF, 0);
  // A program's interrupt can arrive after the search that it was meant for, and must do no harm.
  const auto on_search = IsTerminal(StandardStream::kInput) ? CatchInterruptsOnlyWhile : nullptr;
  const auto inbox = std::make_shared<Inbox>(CatchInterrupts(), on_search, ReadStandardInput);
  if (on_search != nullptr) on_search(/*is_searching=*/false);
  // A read cannot be cancelled, so the thread lasts until the process ends.
  std::thread(&Inbox::ReadWhileBusy, inbox).detach();
  return Serve(*inbox, std::cout, options);
}

}  // namespace

Subcommand UhpCommand() {
  const auto options = std::make_shared<ServerOptions>();
  std::vector<Flag> flags = OptionFlags(*options);
  flags.push_back(InstructionSetFlag(options->search.instruction_set));
  return {.name = "uhp",
          .summary = "Speak the Universal Hive Protocol on standard input and output",
          .example = "waggle --threads 4 --level 10",
          .flags = WithTuningFlags(flags, options->search),
          .run = [options] { return RunServer(*options); }};
}

}  // namespace waggle

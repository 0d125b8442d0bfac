#include "uhp/perft/perft_command.h"

#include <iostream>
#include <memory>
#include <vector>

#include "absl/strings/str_cat.h"
#include "engine/perft.h"
#include "engine/status_macros.h"
#include "search/limits.h"
#include "uhp/cli/game_argument.h"
#include "uhp/cli/output.h"
#include "uhp/cli/progress_line.h"
#include "uhp/cli/search_flags.h"
#include "uhp/server/replies.h"

namespace waggle {
namespace {

struct PerftArguments {
  GameArgument game = {.text = "Base"};
  int depth = 0;
  bool divide = false;
  PerftOptions options;
};

absl::StatusOr<PerftResult> CountWithProgress(const Position& position, int depth,
                                              PerftOptions options) {
  const Instant start = Now();
  ProgressLine line;
  options.on_progress = [&](const PerftProgress& progress) {
    line.Update([&] {
      return absl::StrCat(FormatProgress(progress.fraction_done, Since(start)), ", ",
                          progress.leaves, " so far");
    });
  };
  absl::StatusOr<PerftResult> result = Perft(position, depth, options);
  line.Clear();
  if (result.ok()) std::cerr << "depth " + FormatPerftLine(depth, result->leaves, Since(start));
  return result;
}

absl::Status RunPerft(const PerftArguments& arguments) {
  WAGGLE_ASSIGN_OR_RETURN(const GameRecord record, LoadGame(arguments.game));
  const Position& position = record.game.position();
  WAGGLE_ASSIGN_OR_RETURN(const PerftResult result,
                          CountWithProgress(position, arguments.depth, arguments.options));
  return Print(arguments.divide ? FormatPerftDivision(position, result)
                                : absl::StrCat(result.leaves, "\n"));
}

}  // namespace

Subcommand PerftCommand() {
  const auto arguments = std::make_shared<PerftArguments>();
  PerftOptions& options = arguments->options;
  std::vector<Flag> flags = {
      {.name = "--depth",
       .variable = &arguments->depth,
       .help = "Length of the sequences",
       .range = Flag::Range{0, kMaxPerftDepth},
       .required = true},
      {"--divide", &arguments->divide, "Also print the count after each first move"},
      ThreadsFlag(options.threads),
      {"--hash", &options.table_mib, "Size in MiB of a table that remembers counts; 0 for none",
       Flag::Range{0, kMaxTableMib}},
      ShardFlag(options.shard),
      InstructionSetFlag(options.instruction_set),
  };
  AddGameFlags(arguments->game, flags);
  return {.name = "perft",
          .summary = "Count the move sequences of a given length",
          .example = "waggle perft --depth 6 --threads 2 Base+MLP",
          .flags = flags,
          .run = [arguments] { return RunPerft(*arguments); }};
}

}  // namespace waggle

// The `waggle` program: the list of its subcommands.

#include <array>

#include "uhp/analysis/analyze_command.h"
#include "uhp/analysis/review_command.h"
#include "uhp/bench/bench_command.h"
#include "uhp/cli/command_line.h"
#include "uhp/cli/console.h"
#include "uhp/cli/subcommand.h"
#include "uhp/convert/convert_command.h"
#include "uhp/match/match_command.h"
#include "uhp/match/merge_command.h"
#include "uhp/match/verify_command.h"
#include "uhp/perft/perft_command.h"
#include "uhp/play/play_command.h"
#include "uhp/server/uhp_command.h"
#include "uhp/train/selfplay_command.h"
#include "uhp/train/train_command.h"
#include "uhp/train/tune_command.h"

int main(int argc, char** argv) {
  waggle::SetUpConsole();
  // clang-format off
  constexpr std::array kSubcommands = {
      waggle::UhpCommand,  // The first is the default.
      waggle::PlayCommand,     waggle::AnalyzeCommand, waggle::ReviewCommand,
      waggle::ConvertCommand,  waggle::PerftCommand,   waggle::MatchCommand,
      waggle::MergeCommand,    waggle::VerifyCommand,  waggle::BenchCommand,
      waggle::SelfPlayCommand, waggle::TrainCommand,   waggle::TuneCommand,
  };
  // clang-format on
  return waggle::RunCommandLine(kSubcommands, {argv + 1, argv + argc});
}

#include "uhp/match/merge_command.h"

#include <iostream>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "engine/record/reader.h"
#include "engine/status_macros.h"
#include "uhp/cli/output.h"
#include "uhp/files/whole_file.h"
#include "uhp/match/match_file.h"
#include "uhp/match/report.h"
#include "uhp/match/tally.h"

namespace waggle {
namespace {

struct Arguments {
  std::vector<std::string> files;
  std::string pgn;
  bool json = false;
};

class Merger {
 public:
  explicit Merger(const Arguments& arguments) : arguments_(arguments) {}

  absl::Status Run() {
    for (const std::string& path : arguments_.files) {
      const absl::StatusOr<int64_t> length =
          reader_.Read(path, [&](const Transcript& game, const GameSummary& summary) {
            return Add(path, game, summary);
          });
      if (length.ok()) continue;
      DiscardOutput();
      return length.status();
    }
    const std::optional<MatchHeader>& header = reader_.header();
    if (!header) return absl::NotFoundError("the files hold no games");
    if (repeats_ > 0) std::cerr << "games found again, and counted once: " << repeats_ << '\n';
    return Print((arguments_.json ? FormatJsonReport : FormatReport)(*header, tally_));
  }

 private:
  void DiscardOutput() {
    if (!writer_) return;
    writer_.reset();
    DiscardOutputFile(arguments_.pgn);
  }

  absl::Status Add(const std::string& path, const Transcript& game, const GameSummary& summary) {
    if (!tally_.Add(summary)) {
      ++repeats_;
      return absl::OkStatus();
    }
    const std::optional<MatchHeader>& header = reader_.header();
    if (arguments_.pgn.empty() || !header) return absl::OkStatus();
    if (!writer_) {
      WAGGLE_ASSIGN_OR_RETURN(writer_, MatchWriter::Create(arguments_.pgn, *header));
    }
    absl::StatusOr<GameRecord> record = Replay(game);
    return record.ok() ? writer_->Write(*std::move(record)) : WithContext(path, record.status());
  }

  const Arguments& arguments_;
  MatchReader reader_;
  std::optional<MatchWriter> writer_;
  Tally tally_;
  int64_t repeats_ = 0;
};

}  // namespace

Subcommand MergeCommand() {
  const auto arguments = std::make_shared<Arguments>();
  return {.name = "merge",
          .summary = "Report on a match from its PGN files, such as those of its shards",
          .example = "waggle merge --pgn all.pgn shard-1.pgn shard-2.pgn",
          .flags = {{.name = "FILE",
                     .variable = &arguments->files,
                     .help = "Files that `waggle match` wrote",
                     .required = true},
                    {"--pgn", &arguments->pgn, "Also write the games to this new file"},
                    {"--json", &arguments->json, "Report in JSON"}},
          .run = [arguments] { return Merger(*arguments).Run(); }};
}

}  // namespace waggle

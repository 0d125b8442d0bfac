#include "uhp/match/report.h"

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"

namespace waggle {
namespace {

using Row = std::vector<std::string>;

// In characters rather than bytes of UTF-8.
size_t Width(const std::string& text) {
  constexpr unsigned kContinuationMask = 0xC0;
  constexpr unsigned kContinuation = 0x80;
  return std::ranges::count_if(
      text, [](unsigned char byte) { return (byte & kContinuationMask) != kContinuation; });
}

// The first column is aligned to the left, and the others to the right.
std::string FormatTable(const std::vector<Row>& rows) {
  std::vector<size_t> widths(rows.front().size());
  for (const Row& row : rows) {
    for (size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], Width(row[i]));
  }
  std::string text = "\n";
  for (const Row& row : rows) {
    for (size_t i = 0; i < row.size(); ++i) {
      const std::string padding(widths[i] - Width(row[i]), ' ');
      absl::StrAppend(&text, i == 0 ? row[i] + padding : absl::StrCat("  ", padding, row[i]));
    }
    text += '\n';
  }
  return text;
}

std::string FormatWinsDrawsLosses(const Results& results) {
  return absl::StrFormat("+%d =%d -%d", results.wins(), results.draws(), results.losses());
}

std::string FormatShare(const Results& results) {
  return absl::StrFormat("%.1f%%", 100 * results.Share());
}

std::string FormatElo(const EloEstimate& estimate) {
  if (estimate.elo && estimate.low && estimate.high) {
    return absl::StrFormat("%+.1f +/- %.1f", *estimate.elo, (*estimate.high - *estimate.low) / 2);
  }
  return estimate.low ? absl::StrFormat("above %+.1f", *estimate.low)
                      : absl::StrFormat("below %+.1f", estimate.high.value_or(0));
}

std::string FormatLlr(const SprtState& state) {
  return absl::StrFormat("LLR %.2f (%.2f, %.2f)", state.llr, state.lower_bound, state.upper_bound);
}

std::string FormatMilliseconds(absl::Duration time) {
  return absl::StrFormat("%.1f ms", absl::ToDoubleMilliseconds(time));
}

std::string Label(int engine, const Standing& standing) {
  return absl::StrCat(engine + 1, " ", standing.name);
}

std::string FormatHeadToHead(const Standing& first, const Standing& second) {
  const Results& results = first.results;
  const EloEstimate estimate = results.Elo();
  std::string text =
      absl::StrFormat("\n%s against %s\nScore  %s, %s\nElo    %s", first.name, second.name,
                      FormatWinsDrawsLosses(results), FormatShare(results), FormatElo(estimate));
  if (estimate.low && estimate.high) {
    absl::StrAppendFormat(&text, " (95%%: %+.1f to %+.1f)", *estimate.low, *estimate.high);
  } else {
    text += " (95%)";
  }
  if (estimate.normalized && estimate.normalized_margin) {
    absl::StrAppendFormat(&text, ", normalized %+.1f +/- %.1f", *estimate.normalized,
                          *estimate.normalized_margin);
  }
  absl::StrAppendFormat(&text, ", LOS %.1f%%\nPairs  %s with 0, 0.5, 1, 1.5, 2 points\n",
                        100 * estimate.superiority, absl::StrJoin(results.pairs, ", "));
  return text;
}

std::string FormatSprtLine(const Sprt& sprt, const Tally& tally) {
  const SprtState state = tally.Test(sprt);
  return absl::StrFormat("SPRT   %s: %s, for H0 %g and H1 %g %s Elo\n", VerdictName(state.verdict),
                         FormatLlr(state), sprt.elo0, sprt.elo1, ModelName(sprt.model));
}

// The best first. A cell has the results of the row's engine against the column's.
std::string FormatCrosstable(const Tally& tally) {
  const std::map<int, Standing>& standings = tally.standings();
  std::vector<Row> rows = {{"Engine", "Games", "Points", "Score", "Elo"}};
  std::vector<int> ranking;
  for (const auto& [engine, standing] : standings) {
    ranking.push_back(engine);
    rows.front().push_back(absl::StrCat("v ", engine + 1));
  }
  std::ranges::sort(ranking, {}, [&](int engine) {
    return std::pair(-standings.at(engine).results.Share(), engine);
  });
  for (const int engine : ranking) {
    const Standing& standing = standings.at(engine);
    const Results& results = standing.results;
    Row row = {Label(engine, standing), absl::StrCat(results.GameCount()),
               absl::StrFormat("%.1f", results.Points()), FormatShare(results),
               FormatElo(results.Elo())};
    for (const auto& opponent : standings) {
      const auto met = standing.against.find(opponent.first);
      row.push_back(met == standing.against.end() ? "." : FormatWinsDrawsLosses(met->second));
    }
    rows.push_back(row);
  }
  return FormatTable(rows);
}

std::string FormatTimes(const Tally& tally) {
  std::vector<Row> rows = {{"Engine", "Limits", "Moves", "Mean time", "Longest", "Forfeits"}};
  for (const auto& [engine, standing] : tally.standings()) {
    rows.push_back({Label(engine, standing), standing.limits, absl::StrCat(standing.time.moves),
                    FormatMilliseconds(standing.time.Mean()),
                    FormatMilliseconds(standing.time.longest), absl::StrCat(standing.forfeits)});
  }
  return FormatTable(rows);
}

std::string FormatEndings(const Tally& tally) {
  std::vector<Row> rows = {{"Ending", "Games"}};
  for (size_t ending = 0; ending < kEndingNames.size(); ++ending) {
    const int64_t count = tally.Count(static_cast<Ending>(ending));
    if (count > 0) rows.push_back({std::string(kEndingNames[ending]), absl::StrCat(count)});
  }
  return FormatTable(rows);
}

}  // namespace

std::string FormatReport(const MatchHeader& header, const Tally& tally) {
  std::string text = absl::StrCat("Games  ", tally.game_count(), " of ",
                                  header.sprt ? "at most " : "", header.games);
  if (header.shard != Shard()) {
    absl::StrAppend(&text, ", from shard ", FormatShard(header.shard));
  }
  text += '\n';
  if (tally.game_count() == 0) return text;
  const std::map<int, Standing>& standings = tally.standings();
  if (standings.size() == 2) {
    text += FormatHeadToHead(standings.begin()->second, standings.rbegin()->second);
  }
  if (header.sprt) text += FormatSprtLine(*header.sprt, tally);
  absl::StrAppend(&text, FormatCrosstable(tally), FormatTimes(tally), FormatEndings(tally));
  if (tally.ForfeitCount() > 0) {
    absl::StrAppend(&text, "\nNOT A STRENGTH FIGURE: forfeits decided ", tally.ForfeitCount(),
                    " of the games.\n");
  }
  return text;
}

std::string FormatScoreSoFar(const MatchHeader& header, const Tally& tally) {
  if (tally.game_count() == 0) return "no result yet";
  const Standing& first = tally.standings().begin()->second;
  std::string text = absl::StrCat(first.name, " ", FormatWinsDrawsLosses(first.results), ", Elo ",
                                  FormatElo(first.results.Elo()));
  if (header.sprt) absl::StrAppend(&text, ", ", FormatLlr(tally.Test(*header.sprt)));
  if (tally.ForfeitCount() > 0) absl::StrAppend(&text, ", forfeits ", tally.ForfeitCount());
  return text;
}

}  // namespace waggle

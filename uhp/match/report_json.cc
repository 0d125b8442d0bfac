// The JSON half of uhp/match/report.h, apart because its library is slow to compile.

#include <nlohmann/json.hpp>
#include <optional>
#include <string>

#include "uhp/match/report.h"

namespace waggle {
namespace {

using Json = nlohmann::ordered_json;

constexpr int kFormatVersion = 1;

Json OrNull(std::optional<double> number) { return number ? Json(*number) : Json(); }

void AddResults(const Results& results, Json& json) {
  json["games"] = results.GameCount();
  json["wins"] = results.wins();
  json["draws"] = results.draws();
  json["losses"] = results.losses();
  json["score"] = results.Share();
  json["pairs"] = results.pairs;
  const EloEstimate estimate = results.Elo();
  json["elo"] = OrNull(estimate.elo);
  json["elo_low"] = OrNull(estimate.low);
  json["elo_high"] = OrNull(estimate.high);
  json["normalized_elo"] = OrNull(estimate.normalized);
  json["los"] = estimate.superiority;
}

Json EngineJson(int engine, const Standing& standing) {
  Json json;
  json["number"] = engine + 1;
  json["name"] = standing.name;
  json["limits"] = standing.limits;
  AddResults(standing.results, json);
  json["forfeits"] = standing.forfeits;
  json["moves"] = standing.time.moves;
  json["mean_move_seconds"] = absl::ToDoubleSeconds(standing.time.Mean());
  json["longest_move_seconds"] = absl::ToDoubleSeconds(standing.time.longest);
  for (const auto& [opponent, results] : standing.against) {
    Json& entry = json["against"].emplace_back();
    entry["number"] = opponent + 1;
    AddResults(results, entry);
  }
  return json;
}

Json SprtJson(const Sprt& sprt, const SprtState& state) {
  Json json;
  json["elo0"] = sprt.elo0;
  json["elo1"] = sprt.elo1;
  json["model"] = std::string(ModelName(sprt.model));
  json["llr"] = state.llr;
  json["lower_bound"] = state.lower_bound;
  json["upper_bound"] = state.upper_bound;
  json["verdict"] = std::string(VerdictName(state.verdict));
  return json;
}

}  // namespace

std::string FormatJsonReport(const MatchHeader& header, const Tally& tally) {
  Json json;
  json["format"] = kFormatVersion;
  json["games"] = tally.game_count();
  json["planned_games"] = header.games;
  json["forfeits"] = tally.ForfeitCount();
  json["is_strength_figure"] = tally.game_count() > 0 && tally.ForfeitCount() == 0;
  json["sprt"] = header.sprt ? SprtJson(*header.sprt, tally.Test(*header.sprt)) : Json();
  json["engines"] = Json::array();
  for (const auto& [engine, standing] : tally.standings()) {
    json["engines"].push_back(EngineJson(engine, standing));
  }
  for (size_t ending = 0; ending < kEndingNames.size(); ++ending) {
    json["endings"][std::string(kEndingNames[ending])] = tally.Count(static_cast<Ending>(ending));
  }
  // An engine's name need not be UTF-8.
  return json.dump(2, ' ', /*ensure_ascii=*/false, Json::error_handler_t::replace) + '\n';
}

}  // namespace waggle

// A UHP engine that moves at random and at once, and misbehaves as its KEY=VALUE arguments say.
//
//   capabilities=A;B   what it claims; by default Mosquito;Ladybug;Pillbug
//   limits=A,B         the first words that it takes after bestmove; by default any
//   threads=N          the value of its NumThreads option
//   delay=MS           how long each search takes
//   log=FILE           where to add each command that it gets
//   fault=NAME         see below; it shows from ply 4, which is after a referee's trial search

#include <cstdlib>
#include <fstream>
#include <iostream>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "absl/time/clock.h"
#include "engine/game.h"
#include "engine/movegen.h"
#include "engine/notation.h"
#include "engine/random.h"

namespace waggle {
namespace {

constexpr int kFirstFaultyPly = 4;
constexpr int kCrashStatus = 3;

using Words = std::pair<std::string, std::string>;

Words SplitAt(char separator, absl::string_view text) {
  return absl::StrSplit(text, absl::MaxSplits(separator, 1));
}

[[noreturn]] void Flood(absl::string_view text) {
  while (std::cout << text) {
  }
  std::_Exit(0);
}

class FakeEngine {
 public:
  explicit FakeEngine(const std::vector<std::string>& arguments) {
    for (const std::string& argument : arguments) {
      const auto [key, value] = SplitAt('=', argument);
      settings_[key] = value;
    }
  }

  void Run() {
    std::cout << "id Fake 1\n" << settings_["capabilities"] << "\nok\n" << std::flush;
    for (std::string line; std::getline(std::cin, line) && line != "exit";) {
      if (!settings_["log"].empty()) std::ofstream(settings_["log"], std::ios::app) << line << '\n';
      std::cout << Answer(SplitAt(' ', line)) << "\nok\n" << std::flush;
    }
  }

 private:
  bool Shows(absl::string_view fault) {
    return game_.ply() >= kFirstFaultyPly && settings_["fault"] == fault;
  }

  std::string Answer(const Words& line) {
    const auto& [command, rest] = line;
    if (command == "options") return Options(rest);
    if (command == "bestmove") return BestMove(rest);
    if (command == "validmoves") return ValidMoves();
    if (command == "newgame") game_ = ParseGameString(rest).value();
    if (command == "play" && (Shows("refuses-moves") || !game_.Play(rest).ok())) {
      return "invalidmove not by my rules";
    }
    const std::string text = FormatGameString(game_);
    const bool claims_draw = Shows("gives-up") || Shows("claims-draw");
    return claims_draw ? absl::StrReplaceAll(text, {{"InProgress", "Draw"}}) : text;
  }

  std::string Options(const std::string& rest) {
    const auto [name, value] = SplitAt(' ', SplitAt(' ', rest).second);
    if (name == "NumThreads") settings_["threads"] = value;
    if (!name.empty() && name != "NumThreads") return "err no such option";
    return absl::StrCat("NumThreads;int;", settings_["threads"], ";1;1;100000");
  }

  std::string BestMove(const std::string& limits) {
    const std::string& known = settings_["limits"];
    if (!known.empty() && !absl::StrContains(known, SplitAt(' ', limits).first)) {
      return "err unknown limit";
    }
    if (Shows("crash")) std::_Exit(kCrashStatus);
    if (Shows("hang")) absl::SleepFor(absl::Hours(1));
    if (Shows("flood-of-lines")) Flood("thinking\n");
    if (Shows("flood-in-one-line")) Flood("thinking");
    if (Shows("flood-of-oks")) Flood("ok\n");
    if (Shows("illegal")) return "wQ wQ";
    if (Shows("gives-up")) return "pass";
    absl::SleepFor(absl::Milliseconds(std::stoi(settings_["delay"])));
    const Position& position = game_.position();
    if (settings_["fault"] == "shuffles" && game_.ply() >= 2 * kFirstFaultyPly) {
      const Move back = game_.moves()[game_.ply() - kFirstFaultyPly];
      if (IsLegal(position, back)) return FormatMove(position, back);
    }
    Random random = SeededRandom(Bits(position.repetition_key()), game_.ply());
    return FormatMove(position, RandomMove(position, random));
  }

  std::string ValidMoves() {
    if (Shows("crash")) std::_Exit(kCrashStatus);
    const Position& position = game_.position();
    std::vector<std::string> texts;
    for (const Move move : LegalMoves(position)) {
      if (Shows("never-climbs") && position.IsOccupied(move.cell())) continue;
      texts.push_back(FormatMove(position, move));
    }
    if (Shows("may-pass")) texts.emplace_back("pass");
    return absl::StrJoin(texts, ";");
  }

  std::map<std::string, std::string> settings_ = {
      {"capabilities", "Mosquito;Ladybug;Pillbug"}, {"threads", "1"}, {"delay", "0"}};
  Game game_;
};

}  // namespace
}  // namespace waggle

int main(int argc, char** argv) { waggle::FakeEngine({argv + 1, argv + argc}).Run(); }

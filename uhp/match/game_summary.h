// What the statistics need to know of one game of a match, and the PGN tags that store it.

#ifndef WAGGLE_UHP_MATCH_GAME_SUMMARY_H_
#define WAGGLE_UHP_MATCH_GAME_SUMMARY_H_

#include <array>
#include <cstdint>
#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "absl/time/time.h"
#include "engine/game.h"
#include "engine/piece.h"
#include "engine/record/record.h"

namespace waggle {

inline constexpr int kMaxEngines = 100;
inline constexpr int kMaxMatchGames = 10'000'000;

inline constexpr int kGamesPerPair = 2;
inline constexpr int kHalfPointsForDraw = 1;
inline constexpr int kHalfPointsForWin = 2;

// Those from kTime on are forfeits.
enum class Ending : uint8_t {
  kSurrounded,
  kBothSurrounded,
  kRepetition,
  kMoveCap,
  kTime,
  kIllegalMove,
  kCrash,
  kHang,
  kFlood,
  kDisagreement,
};

inline constexpr auto kEndingNames = std::to_array<absl::string_view>(
    {"queen surrounded", "both queens surrounded", "repetition", "move cap", "time forfeit",
     "illegal move", "crash", "hang", "flood of output", "rules disagreement"});

constexpr size_t Index(Ending ending) { return static_cast<size_t>(ending); }
constexpr bool IsForfeit(Ending ending) { return ending >= Ending::kTime; }

// Over the moves that an engine was asked for.
struct TimeUse {
  int64_t moves = 0;
  absl::Duration total;
  absl::Duration longest;

  void Add(const TimeUse& other);
  absl::Duration Mean() const { return moves == 0 ? absl::ZeroDuration() : total / moves; }
};

struct GameSummary {
  struct Side {
    int engine = 0;  // Its place on the command line, from 0.
    std::string name;
    std::string limits;
    TimeUse time;
  };

  int index = 0;  // Its place in the schedule, from 0. Games 2n and 2n + 1 are a pair.
  std::array<Side, kColorCount> sides;
  GameState result = GameState::kDraw;
  Ending ending = Ending::kMoveCap;

  int HalfPoints(Color color) const;
};

void WriteTags(const GameSummary& summary, Tags& tags);
absl::StatusOr<GameSummary> ReadSummary(const Tags& tags, GameState result);

}  // namespace waggle

#endif  // WAGGLE_UHP_MATCH_GAME_SUMMARY_H_

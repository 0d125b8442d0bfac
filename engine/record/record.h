// A game together with what a file says about it.

#ifndef WAGGLE_ENGINE_RECORD_RECORD_H_
#define WAGGLE_ENGINE_RECORD_RECORD_H_

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "absl/strings/string_view.h"
#include "absl/time/time.h"
#include "engine/game.h"

namespace waggle {

// Named values such as White, Date and Event, in the order that they were first set. Names match in
// any letter case.
class Tags {
 public:
  struct Tag {
    std::string name;
    std::string value;

    bool operator==(const Tag&) const = default;
  };

  // Empty if there is no such tag.
  absl::string_view Get(absl::string_view name) const;
  // `name` is one word of letters, digits and underscores.
  void Set(absl::string_view name, absl::string_view value);
  const std::vector<Tag>& all() const { return tags_; }

 private:
  std::vector<Tag> tags_;
};

// Every PGN game has these, between its GameType and its Result.
inline constexpr auto kUsualTags =
    std::to_array<absl::string_view>({"Date", "Event", "Site", "Round", "White", "Black"});
bool IsUsualTag(absl::string_view name);

// The day as the Date tag has it, such as "2025.03.04".
std::string FormatDateTag(absl::Time time, absl::TimeZone zone = absl::UTCTimeZone());

// By the number of moves before the comment: 0 introduces the game, and 1 is on its first move.
using Comments = std::map<int, std::string>;

// Adds `text` as a further line.
void AppendComment(std::string& comment, absl::string_view text);

struct GameRecord {
  Game game;
  // All but GameType and Result, which `game` and `result` stand for.
  Tags tags;
  Comments comments;
  // A win or a draw, which the board need not show: players resign, agree and run out of time.
  std::optional<GameState> result;

  GameState Outcome() const { return result.value_or(game.state()); }
};

}  // namespace waggle

#endif  // WAGGLE_ENGINE_RECORD_RECORD_H_

#include "uhp/client/engine_info.h"

#include <algorithm>

#include "absl/status/status.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "engine/byte_order_mark.h"

namespace waggle {
namespace {

constexpr absl::string_view kQueenFirst = "QueenFirst";
constexpr size_t kMaxIdBytes = 100;

// The field of a line such as "a;b;c" with that index; empty if there are too few.
absl::string_view Field(absl::string_view line, int index) {
  for (const absl::string_view field : absl::StrSplit(line, ';')) {
    if (index-- == 0) return absl::StripAsciiWhitespace(field);
  }
  return "";
}

}  // namespace

bool Greeting::Has(absl::string_view capability) const {
  return std::ranges::any_of(capabilities, [capability](const std::string& claimed) {
    return absl::EqualsIgnoreCase(claimed, capability);
  });
}

GameType Greeting::FullestGameType() const {
  GameType type = {.queen_first = Has(kQueenFirst)};
  for (const Kind kind : kAllKinds) {
    if (Has(Traits(kind).name)) type.kinds.Add(kind);
  }
  return type;
}

absl::Status Greeting::CheckCapabilities(GameType type) const {
  std::vector<absl::string_view> names;
  for (const Kind kind : type.kinds - FullestGameType().kinds) names.push_back(Traits(kind).name);
  if (type.queen_first && !Has(kQueenFirst)) names.push_back(kQueenFirst);
  if (names.empty()) return absl::OkStatus();
  return absl::FailedPreconditionError(absl::StrCat("cannot play ", FormatGameType(type),
                                                    ": its capabilities lack ",
                                                    absl::StrJoin(names, ", ")));
}

absl::StatusOr<Greeting> ParseGreeting(const Reply& reply) {
  Greeting greeting;
  for (absl::string_view line : reply.lines) {
    absl::ConsumePrefix(&line, kByteOrderMark);
    if (absl::ConsumePrefix(&line, "id ")) {
      greeting.id = std::string(absl::StripAsciiWhitespace(line.substr(0, kMaxIdBytes)));
      std::ranges::replace_if(greeting.id, absl::ascii_iscntrl, '?');
    } else if (!greeting.id.empty()) {
      for (const absl::string_view name : absl::StrSplit(line, ';', absl::SkipWhitespace())) {
        greeting.capabilities.emplace_back(absl::StripAsciiWhitespace(name));
      }
    }
  }
  if (greeting.id.empty()) return absl::UnavailableError("did not start with a UHP 'id' line");
  return greeting;
}

std::optional<ListedOption> ParseOptionLine(absl::string_view line) {
  const ListedOption option = {.name = Field(line, 0), .value = Field(line, 2)};
  if (option.value.empty()) return std::nullopt;
  return option;
}

CoreUse CoreUseOf(const Reply& options, int cores) {
  CoreUse use;
  for (const std::string& line : options.lines) {
    const std::string lower_case = absl::AsciiStrToLower(line);
    const std::optional<ListedOption> option = ParseOptionLine(lower_case);
    if (!option) continue;
    const auto [name, value] = *option;
    if (absl::StrContains(name, "ponder")) {
      use.ponders = use.ponders || (value != "false" && value != "disabled");
    } else if (absl::StrContains(name, "threads")) {
      if (int count = 0; absl::SimpleAtoi(value, &count)) {
        use.threads = std::max(count, 0) + (absl::StrContains(name, "helper") ? 1 : 0);
      } else if (value == "auto") {
        use.threads = cores / 2;  // As Mzinga has it.
      }
    }
  }
  use.threads = std::max(use.threads, 1);
  return use;
}

std::optional<GameState> StateOf(const Reply& reply) {
  for (const std::string& line : reply.lines) {
    const absl::string_view word = Field(line, 1);
    for (const GameState state : {GameState::kInProgress, GameState::kNotStarted, GameState::kDraw,
                                  GameState::kWhiteWins, GameState::kBlackWins}) {
      if (absl::EqualsIgnoreCase(word, GameStateName(state))) return state;
    }
  }
  return std::nullopt;
}

std::string NewGameCommand(const Game& game) {
  return "newgame " + (game.ply() == 0 ? FormatGameType(game.type()) : FormatGameString(game));
}

}  // namespace waggle

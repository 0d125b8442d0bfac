#include "engine/record/sgf_reader.h"

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "absl/time/time.h"
#include "engine/quote.h"
#include "engine/record/sgf_turns.h"

namespace waggle {
namespace {

// The properties that become tags as they are, under the names that Mzinga gives them.
constexpr std::array<std::pair<absl::string_view, absl::string_view>, 6> kTagOfProperty = {{
    {"EV", "Event"},
    {"PC", "Site"},
    {"RO", "Round"},
    {"DT", "SgfDate"},
    {"GN", "SgfGameName"},
    {"RE", "SgfResult"},
}};

// Each game has this property once, and first, so it shows where a game that was cut short ends.
bool StartsGameProperty(absl::string_view text) { return absl::StartsWithIgnoreCase(text, "GM["); }

// Dates are in the player's language, and only English ones are understood.
std::optional<absl::Time> ParseDate(absl::string_view text) {
  // As in "Sat Dec 12 08:47:45 CST 2020", whose zone has no portable name.
  constexpr size_t kWordsWithZone = 6;
  std::vector<absl::string_view> words = absl::StrSplit(text, absl::MaxSplits(' ', kWordsWithZone));
  if (words.size() == kWordsWithZone) words.erase(words.end() - 2);
  const std::string date = absl::StrJoin(words, " ");
  for (const char* format : {"%a %b %d %H:%M:%S %Y", "%d %b %Y", "%d. %b %Y", "%b %d, %Y"}) {
    absl::Time time;
    if (absl::ParseTime(format, date, &time, nullptr)) return time;
  }
  return std::nullopt;
}

bool Mentions(absl::string_view prose, absl::string_view name) {
  // Far more than any sentence about a result needs, and keeps the search cheap.
  constexpr size_t kMaxProseBytes = 256;
  prose = prose.substr(0, kMaxProseBytes);
  const auto is_in_word = [prose](size_t i) {
    return i < prose.size() && (absl::ascii_isalnum(prose[i]) || prose[i] == '_');
  };
  if (name.empty()) return false;
  for (size_t at = prose.find(name); at != absl::string_view::npos; at = prose.find(name, at + 1)) {
    if ((at == 0 || !is_in_word(at - 1)) && !is_in_word(at + name.size())) return true;
  }
  return false;
}

// Whatever its language, the sentence about a win names the winner alone.
std::optional<GameState> ResultInProse(const Tags& tags) {
  absl::string_view prose = tags.Get("SgfResult");
  if (absl::EndsWithIgnoreCase(prose, "is a draw")) return GameState::kDraw;
  absl::ConsumePrefix(&prose, "Game won by ");
  // One name may be part of the other, as in "Ann" and "Ann B".
  const auto mentioned_length = [&](Color color) {
    const absl::string_view name = tags.Get(ColorName(color));
    return Mentions(prose, name) ? name.size() : 0;
  };
  const size_t white = mentioned_length(Color::kWhite);
  const size_t black = mentioned_length(Color::kBlack);
  if (white == black) return std::nullopt;
  return white > black ? GameState::kWhiteWins : GameState::kBlackWins;
}

class SgfReader {
 public:
  explicit SgfReader(Transcriber& transcriber)
      : transcriber_(transcriber), scanner_(transcriber.scanner()), turns_(transcriber) {}

  void Read() {
    scanner_.Consume('(');
    while (depth_ > 0 && scanner_.SkipSpace() && !AtNextGame()) ReadItem();
    if (depth_ > 0) transcriber_.Fail("the game has no closing parenthesis", last_line_);
    turns_.Finish();
    if (const Transcript& transcript = transcriber_.transcript(); !transcript.result) {
      transcriber_.SetResult(ResultInProse(transcript.tags));
    }
  }

 private:
  bool AtNextGame() const {
    return (has_game_property_ || depth_ > 1) && StartsGameProperty(scanner_.rest());
  }

  void ReadItem() {
    if (scanner_.Consume('(')) {
      ++depth_;
    } else if (scanner_.Consume(')')) {
      --depth_;
      is_main_line_ = false;
    } else if (scanner_.Consume('[')) {
      ReadValue();
    } else if (!scanner_.Consume(';')) {
      name_ = absl::AsciiStrToUpper(scanner_.Take(scanner_.rest().find_first_of("[(); \t")));
      if (!absl::StartsWith(absl::StripLeadingAsciiWhitespace(scanner_.rest()), "[")) {
        transcriber_.Fail("the text is not of the form NAME[value]");
      }
    }
  }

  // A line break is taken for a missing bracket in a property whose loss would change the game.
  void ReadValue() {
    last_line_ = scanner_.line_number();
    has_game_property_ |= name_ == "GM";
    const bool is_one_line = PlayerOfProperty() || name_ == "SU";
    std::string value;
    while (!TakeValueLine(value)) {
      if (is_one_line || !scanner_.NextLine() || StartsGameProperty(scanner_.rest())) {
        transcriber_.Fail("the property has no closing bracket", last_line_);
        return;
      }
      if (!transcriber_.IsSound()) value.clear();
      value += '\n';
    }
    if (is_main_line_ && transcriber_.IsSound()) Apply(absl::StripAsciiWhitespace(value));
  }

  // Returns whether the value has ended. A backslash that escapes nothing is part of a move.
  bool TakeValueLine(std::string& value) {
    while (true) {
      const absl::string_view text = scanner_.rest();
      const auto is_special = [](char c) { return c == ']' || c == '\\'; };
      absl::StrAppend(
          &value, scanner_.Take(std::find_if(text.begin(), text.end(), is_special) - text.begin()));
      if (!scanner_.Consume('\\')) return scanner_.Consume(']');
      const bool is_escape = scanner_.rest().substr(0, 1).find_first_of("\\[]()") == 0;
      absl::StrAppend(&value, is_escape ? scanner_.Take(1) : "\\");
    }
  }

  std::optional<Color> PlayerOfProperty() const {
    if (name_ == "P0") return Color::kWhite;
    if (name_ == "P1") return Color::kBlack;
    return std::nullopt;
  }

  void Apply(absl::string_view value) {
    if (const std::optional<Color> player = PlayerOfProperty()) {
      ApplyToPlayer(*player, value);
      return;
    }
    if (name_ == "GM" && value != "27") transcriber_.Fail("the game is not Hive, which is GM[27]");
    if (name_ == "SU") SetType(value);
    if (name_ == "C") turns_.AddComment(value);
    if (const std::optional<absl::Time> date = name_ == "DT" ? ParseDate(value) : std::nullopt) {
      transcriber_.SetTag("Date", FormatDateTag(*date));
    }
    for (const auto& [property, tag] : kTagOfProperty) {
      if (name_ == property) transcriber_.SetTag(tag, value);
    }
  }

  void ApplyToPlayer(Color player, absl::string_view value) {
    if (absl::StartsWithIgnoreCase(value, "id ")) {
      const absl::string_view name = absl::StripAsciiWhitespace(value.substr(value.find(' ')));
      transcriber_.SetTag(ColorName(player),
                          absl::StripSuffix(absl::StripPrefix(name, "\""), "\""));
    } else {
      turns_.Act(player, value);
    }
  }

  // Such as "hive" or "Hive-PLM 2 0 101".
  void SetType(absl::string_view value) {
    const std::string variant = absl::AsciiStrToLower(value.substr(0, value.find(' ')));
    absl::string_view letters = variant;
    if (letters == "hive") return;
    if (absl::ConsumePrefix(&letters, "hive-") &&
        letters.find_first_not_of("mlp") == absl::string_view::npos) {
      transcriber_.SetType(absl::StrCat("Base+", letters));
    } else {
      transcriber_.Fail(absl::StrCat("the variant ", Quote(variant), " is not supported"));
    }
  }

  Transcriber& transcriber_;
  Scanner& scanner_;
  SgfTurns turns_;
  int64_t depth_ = 1;
  // The first variation of each branch is the main line, so that ends at the first ")".
  bool is_main_line_ = true;
  bool has_game_property_ = false;
  std::string name_;
  int64_t last_line_ = scanner_.line_number();
};

}  // namespace

bool StartsSgf(absl::string_view text) {
  if (!absl::ConsumePrefix(&text, "(")) return StartsGameProperty(text);
  text = absl::StripLeadingAsciiWhitespace(text);
  return text.empty() || text.front() == ';';
}

void ReadSgf(Transcriber& transcriber) { SgfReader(transcriber).Read(); }

}  // namespace waggle

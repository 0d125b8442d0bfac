#include "uhp/match/engine_settings.h"

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "engine/status_macros.h"
#include "search/score.h"
#include "uhp/client/split_words.h"

namespace waggle {
namespace {

constexpr Flag::Range kDepths = {1, kMaxSearchPly};
constexpr Flag::Range kNodeCounts = {1, 1e15};
constexpr Flag::Range kMarginMilliseconds = {0, 1e9};

using KeyAndValue = std::pair<absl::string_view, absl::string_view>;

absl::Status SetOption(absl::string_view name, absl::string_view value, EngineSettings& settings) {
  // A line end would make a second command of the rest.
  if (name.empty() || absl::StrContains(absl::StrCat(name, value), '\n')) {
    return absl::InvalidArgumentError("an option is NAME=VALUE, on one line");
  }
  std::erase_if(settings.options, [name](const auto& option) { return option.first == name; });
  settings.options.emplace_back(name, value);
  return absl::OkStatus();
}

absl::Status Set(absl::string_view key, absl::string_view value, EngineSettings& settings) {
  MoveLimits& limits = settings.limits;
  if (absl::ConsumePrefix(&key, "option.")) return SetOption(key, value, settings);
  if (key == "depth") return ReadNumber(value, kDepths, limits.depth.emplace());
  if (key == "nodes") return ReadNumber(value, kNodeCounts, limits.nodes.emplace());
  if (key == "name") {
    settings.name = std::string(absl::StripAsciiWhitespace(value));
  } else if (key == "dir") {
    settings.launch.directory = std::string(value);
  } else if (key == "tc" && value == "inf") {
    limits.time.clock.reset();
    limits.declines_clock = true;
  } else if (key == "tc") {
    WAGGLE_ASSIGN_OR_RETURN(limits.time.clock, ParseClock(value));
  } else if (key == "st") {
    WAGGLE_ASSIGN_OR_RETURN(limits.time.move_time, ParseSeconds(value));
  } else if (key == "timeout") {
    WAGGLE_ASSIGN_OR_RETURN(settings.reply_timeout, ParseSeconds(value));
    settings.search_timeout = settings.reply_timeout;
  } else if (key == "timemargin") {
    int milliseconds = 0;
    WAGGLE_RETURN_IF_ERROR(ReadNumber(value, kMarginMilliseconds, milliseconds));
    settings.margin = absl::Milliseconds(milliseconds);
  } else if (key == "restart") {
    if (value != "on" && value != "off") return absl::InvalidArgumentError("restart is on or off");
    settings.restart = value == "on";
  } else {
    return absl::InvalidArgumentError(
        "the settings are name, dir, tc, st, depth, nodes, timemargin, timeout, restart and "
        "option.NAME");
  }
  return absl::OkStatus();
}

}  // namespace

std::string FormatLimits(const MoveLimits& limits) {
  std::vector<std::string> words;
  if (limits.time.clock) words.push_back("tc=" + FormatClock(*limits.time.clock));
  if (limits.time.move_time) words.push_back("st=" + FormatSeconds(*limits.time.move_time));
  if (limits.depth) words.push_back(absl::StrCat("depth=", *limits.depth));
  if (limits.nodes) words.push_back(absl::StrCat("nodes=", *limits.nodes));
  return absl::StrJoin(words, " ");
}

absl::Status ApplySetting(absl::string_view word, EngineSettings& settings) {
  const KeyAndValue setting = absl::StrSplit(word, absl::MaxSplits('=', 1));
  if (setting.second.empty()) return absl::InvalidArgumentError("a value must follow '='");
  return Set(setting.first, setting.second, settings);
}

Flag SettingFlag(const std::string& key, EngineSettings& settings, std::string help) {
  const auto apply = [key, &settings](absl::string_view value) {
    return ApplySetting(absl::StrCat(key, "=", value), settings);
  };
  return {"--" + key, Flag::Converter{apply}, std::move(help)};
}

absl::Status ApplyEngineSettings(absl::string_view text, std::vector<EngineSettings>& engines) {
  const KeyAndValue parts = absl::StrSplit(text, absl::MaxSplits(':', 1));
  int number = 0;
  if (!ReadNumber(parts.first, Flag::Range{1, static_cast<double>(engines.size())}, number).ok() ||
      absl::StripAsciiWhitespace(parts.second).empty()) {
    return absl::InvalidArgumentError(
        absl::StrCat("--engine takes an engine's number, 1 to ", engines.size(),
                     ", a colon and its settings, such as '2: name=old st=1', not '", text, "'"));
  }
  WAGGLE_ASSIGN_OR_RETURN(const std::vector<std::string> words, SplitWords(parts.second));
  for (const std::string& word : words) {
    WAGGLE_RETURN_IF_ERROR(WithContext(absl::StrCat("--engine ", number, ": ", word),
                                       ApplySetting(word, engines[number - 1])));
  }
  return absl::OkStatus();
}

}  // namespace waggle

#include "uhp/cli/command_line.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <iostream>
#include <new>
#include <sstream>
#include <system_error>
#include <utility>
#include <variant>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "uhp/cli/output.h"
#include "uhp/version.h"

namespace waggle {
namespace {

constexpr int kFailureStatus = 1;
constexpr int kUsageStatus = 2;

template <typename... Alternatives>
bool Holds(const Flag& flag) {
  return (std::holds_alternative<Alternatives>(flag.variable) || ...);
}

// What stands for the value in the help.
std::string Placeholder(const Flag& flag) {
  const auto* converter = std::get_if<Flag::Converter>(&flag.variable);
  if (converter != nullptr && !converter->choices.empty()) {
    return absl::StrJoin(converter->choices, "|");
  }
  if (!absl::StartsWith(flag.name, "-")) return "";
  const bool is_text = Holds<std::string*, std::vector<std::string>*, Flag::Converter>(flag);
  return is_text && !flag.range ? "TEXT" : "N";
}

std::string Description(const Flag& flag) {
  std::vector<std::string> notes;
  if (flag.range) notes.push_back(FormatRange(*flag.range));
  const std::string value = FormatFlagValue(flag);
  if (!value.empty() && !flag.required) notes.push_back("default " + value);
  if (notes.empty()) return flag.help;
  return absl::StrCat(flag.help, " [", absl::StrJoin(notes, "; "), "]");
}

// Values are converted by SetFlag, as they are in the protocol. CLI11 would read 010 as octal and
// -1 as a large unsigned number.
void AddFlag(const Flag& flag, CLI::App& parser) {
  if (Holds<bool*>(flag)) {
    parser.add_flag(flag.name, *std::get<bool*>(flag.variable), flag.help);
    return;
  }
  const auto set = [&flag](const CLI::results_t& values) {
    for (const std::string& value : values) {
      const absl::Status status = SetFlag(flag, value);
      if (!status.ok()) {
        const std::string first_name = flag.name.substr(0, flag.name.find(','));
        throw CLI::ValidationError(first_name, std::string(status.message()));
      }
    }
    return true;
  };
  CLI::Option* option = parser.add_option(flag.name, set, Description(flag));
  option->type_name(Placeholder(flag))->required(flag.required);
  if (Holds<std::vector<std::string>*>(flag)) {
    option->take_all();
    if (option->get_positional()) option->expected(1, -1)->allow_extra_args();
  }
}

void AddSubcommand(const Subcommand& subcommand, CLI::App& app) {
  CLI::App* parser = app.add_subcommand(subcommand.name, subcommand.summary);
  parser->footer(subcommand.example.empty() ? "" : "Example:\n  " + subcommand.example);
  for (const Flag& flag : subcommand.flags) AddFlag(flag, *parser);
}

bool MeansDefaultSubcommand(const std::vector<std::string>& arguments) {
  if (arguments.empty()) return true;
  const std::string& first = arguments.front();
  return absl::StartsWith(first, "-") && first != "-h" && first != "--help" && first != "--version";
}

absl::Status Run(const Subcommand& subcommand) {
  try {
    return subcommand.run();
  } catch (const std::bad_alloc&) {
    return absl::ResourceExhaustedError("out of memory");
  } catch (const std::system_error& error) {
    const bool is_thread = error.code() == std::errc::resource_unavailable_try_again;
    return absl::UnavailableError(
        absl::StrCat(is_thread ? "cannot start another thread: " : "", error.what()));
  }
}

int Finish(absl::Status status) {
  status.Update(Print(""));
  if (status.ok()) return 0;
  std::cerr << "waggle: " << status.message() << '\n';
  return kFailureStatus;
}

int UsageError(absl::string_view message, absl::string_view command) {
  std::cerr << "waggle: " << message << "\nSee `" << command << " --help`.\n";
  return kUsageStatus;
}

int ParseAndRun(const std::vector<Subcommand>& subcommands, std::vector<std::string> arguments) {
  CLI::App app("Waggle, an engine for the board game Hive.", "waggle");
  app.set_version_flag("--version", std::string(NameAndVersion()));
  app.require_subcommand(0, 1);
  app.footer(absl::StrCat("With no subcommand, `", subcommands.front().name,
                          "` is meant. Each subcommand has its own --help."));

  if (MeansDefaultSubcommand(arguments)) {
    arguments.insert(arguments.begin(), subcommands.front().name);
  }
  const std::string name = arguments.front();
  const auto chosen = std::ranges::find(subcommands, name, &Subcommand::name);
  // Setting up the others' flags would be wasted time.
  for (const Subcommand& subcommand : subcommands) {
    if (chosen == subcommands.end() || subcommand.name == name) AddSubcommand(subcommand, app);
  }
  try {
    std::ranges::reverse(arguments);  // As CLI11 takes them.
    app.parse(arguments);
  } catch (const CLI::Success& request) {  // For the help or the version.
    std::ostringstream text;
    app.exit(request, text);
    return Finish(Print(text.str()));
  } catch (const CLI::ParseError& error) {
    if (chosen != subcommands.end()) return UsageError(error.what(), "waggle " + name);
  }
  if (chosen == subcommands.end()) return UsageError("there is no subcommand " + name, "waggle");
  return Finish(Run(*chosen));
}

}  // namespace

int RunCommandLine(std::span<const SubcommandMaker> makers, std::vector<std::string> arguments) {
  std::vector<Subcommand> subcommands = {makers.front()()};
  // Some clients start an engine for each move, and setting up the rest would slow that.
  if (arguments.empty() && std::ranges::none_of(subcommands.front().flags, &Flag::required)) {
    return Finish(Run(subcommands.front()));
  }
  for (const SubcommandMaker make : makers.subspan(1)) subcommands.push_back(make());
  return ParseAndRun(subcommands, std::move(arguments));
}

}  // namespace waggle

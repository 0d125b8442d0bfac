// The protocol's session, beside a model of the game that its client believes it to have.

#include <cstdint>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_split.h"
#include "engine/game.h"
#include "engine/notation.h"
#include "tests/fuzz/checks.h"
#include "tests/fuzz/support.h"
#include "uhp/server/replies.h"
#include "uhp/server/session.h"

namespace waggle {
namespace {

using Lines = std::vector<std::string>;

bool HasNumberAbove(absl::string_view text, uint64_t most) {
  return std::ranges::any_of(Lines(absl::StrSplit(text, absl::ByAnyChar(" \t"))),
                             [most](const std::string& word) {
                               uint64_t number = 0;
                               return absl::SimpleAtoi(word, &number) && number > most;
                             });
}

bool AsksForMuchMemory(const Request& request) {
  constexpr uint64_t kMostThreadsOrMib = 3;
  const std::string text = absl::AsciiStrToLower(request.arguments);
  return (absl::StrContains(text, "numthreads") || absl::StrContains(text, "tablesize")) &&
         HasNumberAbove(text, kMostThreadsOrMib);
}

class Conversation {
 public:
  explicit Conversation(absl::string_view input) {
    Require(session_.SetOptions({.search = {.table_mib = 1, .seed = 1}}).ok(), "it starts");
    // In two parts, since a line or its CRLF can be cut anywhere.
    inbox_.Feed(input.substr(0, input.size() / 2));
    inbox_.Feed(input.substr(input.size() / 2));
    inbox_.EndInput();
  }

  void Run() {
    while (std::optional<Request> request = inbox_.Take()) {
      if (AsksForMuchMemory(*request)) continue;
      KeepShort(*request);
      Check(*request);
    }
    Check({.command = "validmoves"});
  }

 private:
  // A search with no limit stops by itself, since the input has ended.
  void KeepShort(Request& request) {
    constexpr uint64_t kDeepestPerft = 2;
    if (request.command == "bestmove" && !request.arguments.empty()) {
      request.arguments.insert(0, "nodes 60 ");
    }
    const bool is_long =
        request.command == "perft" && HasNumberAbove(request.arguments, kDeepestPerft);
    interrupt_.time = is_long ? Instant::max() : Instant();
  }

  Lines Ask(const Request& request) {
    output_.str("");
    Require(session_.Answer(request).ok(), "the reply is written");
    const std::string text = output_.str();
    Lines lines = absl::StrSplit(text, '\n');
    Require(absl::EndsWith("\n" + text, "\nok\n") && std::ranges::count(lines, "ok") == 1,
            "a reply has one ok, at its end", text);
    lines.resize(lines.size() - 2);
    return lines;
  }

  void Check(const Request& request) {
    const bool is_options = request.command == "options";
    const Lines options = is_options ? Ask({.command = "options"}) : Lines();
    const Lines reply = Ask(request);
    if (reply.empty() ||
        !(absl::StartsWith(reply[0], "err ") || absl::StartsWith(reply[0], "invalidmove "))) {
      Follow(request, reply.empty() ? "" : reply.back());
      return;
    }
    Require(reply.size() == 1, "an error is the whole reply");
    RequireOneLine(reply[0]);
    Require(!is_options || Ask({.command = "options"}) == options, "an error changes no option");
  }

  // The model ignores failed commands, so one that changed the game shows in a later answer.
  void Follow(const Request& request, const std::string& answer) {
    const std::string& command = request.command;
    if (command == "newgame") {
      game_ = ParseGameString(request.arguments.empty() ? "Base" : request.arguments).value();
    } else if (command == "play" || command == "pass") {
      Require(game_.Play(command == "pass" ? command : request.arguments).ok(), "a move is legal");
    } else if (command == "undo") {
      const int count = request.arguments.empty() ? 1 : std::stoi(request.arguments);
      for (int i = 0; i < count; ++i) game_.Undo();
    } else {
      CheckQuery(command, answer);
      return;
    }
    Require(answer == FormatGameString(game_), "the game is the client's", answer);
  }

  void CheckQuery(const std::string& command, const std::string& answer) const {
    if (command == "bestmove") {
      Require(ParseMove(game_.position(), answer).ok(), "the best move is legal", answer);
    } else if (command == "validmoves") {
      Require(answer + "\n" == FormatValidMoves(game_.position()), "the moves are right", answer);
    }
  }

  Interrupt interrupt_;
  Inbox inbox_{interrupt_};
  std::ostringstream output_;
  Session session_{inbox_, output_};
  Game game_;
};

}  // namespace

void CheckProtocol(absl::string_view input) { Conversation(input).Run(); }

}  // namespace waggle

#include "engine/record/reader.h"

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "engine/quote.h"
#include "engine/record/game_string_reader.h"
#include "engine/record/pgn_reader.h"
#include "engine/record/sgf_reader.h"
#include "engine/record/transcriber.h"

namespace waggle {
namespace {

bool SkipRemarks(Scanner& scanner) {
  while (scanner.SkipSpace()) {
    if (!scanner.Consume('#')) return true;
    scanner.Take();
  }
  return false;
}

bool StartsGame(absl::string_view text) {
  return StartsPgn(text) || StartsSgf(text) || StartsGameString(text);
}

// All up to the next game counts as one damaged game.
void ReadJunk(Transcriber& transcriber) {
  Scanner& scanner = transcriber.scanner();
  transcriber.Fail(
      absl::StrCat(Quote(scanner.Take()), " does not start a GameString, a PGN or an SGF game"));
  while (scanner.SkipSpace() && !StartsGame(scanner.rest())) scanner.Take();
}

}  // namespace

std::optional<Transcript> RecordReader::Next() {
  if (is_binary_ || !SkipRemarks(scanner_)) return std::nullopt;
  Transcriber transcriber(scanner_);
  const absl::string_view text = scanner_.rest();
  is_binary_ = game_count_ == 0 && absl::StrContains(text, '\0');
  if (is_binary_) {
    transcriber.Fail("the file is not UTF-8 text; unpack an archive, and save UTF-16 as UTF-8");
  } else if (StartsPgn(text)) {
    ReadPgn(transcriber);
  } else if (StartsSgf(text)) {
    ReadSgf(transcriber);
  } else if (StartsGameString(text)) {
    ReadGameString(transcriber);
  } else {
    ReadJunk(transcriber);
  }
  Transcript transcript = transcriber.Finish();
  transcript.number = ++game_count_;
  return transcript;
}

}  // namespace waggle

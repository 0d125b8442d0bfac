// Reads files of GameStrings, one to a line.

#ifndef WAGGLE_ENGINE_RECORD_GAME_STRING_READER_H_
#define WAGGLE_ENGINE_RECORD_GAME_STRING_READER_H_

#include "absl/strings/string_view.h"
#include "engine/record/transcriber.h"

namespace waggle {

bool StartsGameString(absl::string_view text);

// Reads the rest of the scanner's line.
void ReadGameString(Transcriber& transcriber);

}  // namespace waggle

#endif  // WAGGLE_ENGINE_RECORD_GAME_STRING_READER_H_

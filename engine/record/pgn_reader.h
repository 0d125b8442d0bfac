// Reads PGN as Mzinga and hivegame.com write it.

#ifndef WAGGLE_ENGINE_RECORD_PGN_READER_H_
#define WAGGLE_ENGINE_RECORD_PGN_READER_H_

#include "absl/strings/string_view.h"
#include "engine/record/transcriber.h"

namespace waggle {

bool StartsPgn(absl::string_view text);

// Reads one game, which starts where the scanner stands.
void ReadPgn(Transcriber& transcriber);

}  // namespace waggle

#endif  // WAGGLE_ENGINE_RECORD_PGN_READER_H_

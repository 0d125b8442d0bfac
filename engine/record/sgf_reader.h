// Reads the SGF of boardspace.net: its syntax, and what it says about the players and the result.

#ifndef WAGGLE_ENGINE_RECORD_SGF_READER_H_
#define WAGGLE_ENGINE_RECORD_SGF_READER_H_

#include "absl/strings/string_view.h"
#include "engine/record/transcriber.h"

namespace waggle {

bool StartsSgf(absl::string_view text);

// Reads the main line of one game, which starts where the scanner stands.
void ReadSgf(Transcriber& transcriber);

}  // namespace waggle

#endif  // WAGGLE_ENGINE_RECORD_SGF_READER_H_

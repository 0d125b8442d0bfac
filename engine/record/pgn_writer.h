// Writes games as PGN, in the dialect that MzingaViewer and hivegame.com read.

#ifndef WAGGLE_ENGINE_RECORD_PGN_WRITER_H_
#define WAGGLE_ENGINE_RECORD_PGN_WRITER_H_

#include <string>

#include "engine/record/record.h"

namespace waggle {

// Ends with a blank line, so that games can be appended to one another. Text cannot break out of
// its place: control characters in a tag become spaces, and braces in a comment parentheses. All
// else reads back as it was, but for spaces at either end of a line.
std::string FormatPgn(const GameRecord& record);

}  // namespace waggle

#endif  // WAGGLE_ENGINE_RECORD_PGN_WRITER_H_

// What must hold for any input at all. Each check ends the process if it does not.

#ifndef WAGGLE_TESTS_FUZZ_CHECKS_H_
#define WAGGLE_TESTS_FUZZ_CHECKS_H_

#include "absl/strings/string_view.h"

namespace waggle {

// The input is what a client sends.
void CheckProtocol(absl::string_view input);

// The bytes of the first line choose a game type and legal moves. Each later line is read as a
// move.
void CheckMoves(absl::string_view input);

void CheckGameString(absl::string_view input);

// The input is a file of games in any format.
void CheckRecords(absl::string_view input);

// The input is read as a file, and also describes a game that is written with right checksums.
void CheckSelfPlay(absl::string_view input);

}  // namespace waggle

#endif  // WAGGLE_TESTS_FUZZ_CHECKS_H_

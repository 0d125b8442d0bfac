// Walks through the text of a game file, keeping one line of it in memory.

#ifndef WAGGLE_ENGINE_RECORD_SCANNER_H_
#define WAGGLE_ENGINE_RECORD_SCANNER_H_

#include <iosfwd>

namespace waggle {

class Scanner {
 public:
  explicit Scanner(std::istream& input);
};

}  // namespace waggle

#endif  // WAGGLE_ENGINE_RECORD_SCANNER_H_

// Reading the tables of known moves and counts in data/.

#ifndef WAGGLE_TESTS_ENGINE_VECTORS_H_
#define WAGGLE_TESTS_ENGINE_VECTORS_H_

#include <fstream>
#include <string>
#include <vector>

#include "absl/strings/str_split.h"

namespace waggle {

// The fields of each line that is not a comment.
inline std::vector<std::vector<std::string>> ReadVectors(const std::string& name) {
  std::ifstream file(WAGGLE_TESTS_DIR "/engine/data/" + name);
  std::vector<std::vector<std::string>> rows;
  for (std::string line; std::getline(file, line);) {
    if (!line.starts_with('#')) rows.push_back(absl::StrSplit(line, '\t'));
  }
  return rows;
}

}  // namespace waggle

#endif  // WAGGLE_TESTS_ENGINE_VECTORS_H_

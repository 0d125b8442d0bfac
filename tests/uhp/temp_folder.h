// A folder of a test's own, which is removed with all that it holds.

#ifndef WAGGLE_TESTS_UHP_TEMP_FOLDER_H_
#define WAGGLE_TESTS_UHP_TEMP_FOLDER_H_

#include <filesystem>
#include <fstream>
#include <random>
#include <set>
#include <sstream>
#include <string>

#include "absl/strings/str_cat.h"

namespace waggle {

class TempFolder {
 public:
  TempFolder() { std::filesystem::create_directory(path_); }
  ~TempFolder() { std::filesystem::remove_all(path_); }
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;

  const std::filesystem::path& path() const { return path_; }

  std::string Read(const std::string& name) const {
    std::ostringstream text;
    text << std::ifstream(path_ / name, std::ios::binary).rdbuf();
    return text.str();
  }
  void Write(const std::string& name, const std::string& text) const {
    std::ofstream(path_ / name, std::ios::binary) << text;
  }
  std::set<std::string> Names() const {
    std::set<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator(path_)) {
      names.insert(entry.path().filename().string());
    }
    return names;
  }

 private:
  std::filesystem::path path_ =
      std::filesystem::temp_directory_path() / absl::StrCat("waggle-test-", std::random_device()());
};

}  // namespace waggle

#endif  // WAGGLE_TESTS_UHP_TEMP_FOLDER_H_

// An empty folder for one test, removed afterwards.

#ifndef WAGGLE_TESTS_UHP_SCRATCH_FOLDER_H_
#define WAGGLE_TESTS_UHP_SCRATCH_FOLDER_H_

#include <filesystem>
#include <fstream>
#include <random>
#include <set>
#include <sstream>
#include <string>
#include <system_error>

#include "gtest/gtest.h"

namespace waggle {

class ScratchFolder {
 public:
  ScratchFolder() { EXPECT_TRUE(std::filesystem::create_directory(path_)) << path_; }
  ~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  const std::string& path() const { return path_; }

  std::string Read(const std::string& name) const {
    std::ostringstream text;
    text << std::ifstream(path_ + "/" + name, std::ios::binary).rdbuf();
    return text.str();
  }
  void Write(const std::string& name, const std::string& text) const {
    std::ofstream(path_ + "/" + name, std::ios::binary) << text;
  }
  std::set<std::string> Names() const {
    std::set<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator(path_)) {
      names.insert(entry.path().filename().string());
    }
    return names;
  }

 private:
  std::string path_ = testing::TempDir() + "waggle-" + std::to_string(std::random_device()());
};

}  // namespace waggle

#endif  // WAGGLE_TESTS_UHP_SCRATCH_FOLDER_H_

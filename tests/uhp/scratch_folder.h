// An empty folder for one test, removed afterwards.

#ifndef WAGGLE_TESTS_UHP_SCRATCH_FOLDER_H_
#define WAGGLE_TESTS_UHP_SCRATCH_FOLDER_H_

#include <filesystem>
#include <random>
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

 private:
  std::string path_ = testing::TempDir() + "waggle-" + std::to_string(std::random_device()());
};

}  // namespace waggle

#endif  // WAGGLE_TESTS_UHP_SCRATCH_FOLDER_H_

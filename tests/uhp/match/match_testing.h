// Runs shell scripts that use `waggle` and `fake_engine`, in a folder of the test's own.

#ifndef WAGGLE_TESTS_UHP_MATCH_MATCH_TESTING_H_
#define WAGGLE_TESTS_UHP_MATCH_MATCH_TESTING_H_

#include <string>

#include "absl/strings/str_cat.h"
#include "absl/strings/string_view.h"
#include "gtest/gtest.h"
#include "tests/uhp/run_waggle.h"
#include "tests/uhp/scratch_folder.h"

namespace waggle {

class FakeEngineTest : public testing::Test {
 protected:
  // Besides the two programs, a script has `await TEXT FILE`, and `games FILE`, which prints what
  // must be the same however the games came to be played.
  Finished Sh(absl::string_view script) const {
    Launch launch = ShellLaunch(absl::StrCat("PATH='" WAGGLE_FAKE_ENGINE_FOLDER "':$PATH", R"sh(
        await() { until grep -qs "$1" "$2"; do sleep 0.01; done; }
        games() { awk '/^\[Round/ { n = $2 } /^[0-9]|^\[(Result|White |Black )/ { print n, $0 }' "$1" |
                  sort; }
    )sh",
                                             script));
    launch.directory = folder_.path();
    return RunToEnd(launch);
  }

  // The output of a script that must succeed.
  std::string Output(absl::string_view script) const {
    const Finished finished = Sh(script);
    EXPECT_EQ(finished.status, 0) << script << "\n" << finished.output;
    return finished.output;
  }

  // The output of a script that must fail.
  std::string Error(absl::string_view script) const {
    const Finished finished = Sh(script);
    EXPECT_GT(finished.status, 0) << script << "\n" << finished.output;
    return finished.output;
  }

 private:
  ScratchFolder folder_;
};

}  // namespace waggle

#endif  // WAGGLE_TESTS_UHP_MATCH_MATCH_TESTING_H_

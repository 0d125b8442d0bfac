// Running one function on several threads.

#ifndef WAGGLE_UHP_TRAIN_RUN_THREADS_H_
#define WAGGLE_UHP_TRAIN_RUN_THREADS_H_

#include <cstddef>
#include <future>
#include <vector>

namespace waggle {

// Returns when all have, and passes on their exceptions. The caller is one of the threads, and
// there are fewer of them if the system has no more to give.
template <typename Work>
void RunThreads(int count, const Work& work) {
  std::vector<std::future<void>> helpers;
  for (int i = 1; i < count; ++i) {
    // With this policy, a call that gets no thread waits for `get`, and then finds nothing to do.
    helpers.push_back(std::async(std::launch::async | std::launch::deferred, work));
  }
  work();
  for (std::future<void>& helper : helpers) helper.get();
}

}  // namespace waggle

#endif  // WAGGLE_UHP_TRAIN_RUN_THREADS_H_

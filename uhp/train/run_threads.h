// Running one function on several threads.

#ifndef WAGGLE_UHP_TRAIN_RUN_THREADS_H_
#define WAGGLE_UHP_TRAIN_RUN_THREADS_H_

#include <cstddef>
#include <thread>
#include <vector>

namespace waggle {

// Returns when all have.
template <typename Work>
void RunThreads(int count, const Work& work) {
  std::vector<std::thread> threads(static_cast<size_t>(count));
  for (std::thread& thread : threads) thread = std::thread(work);
  for (std::thread& thread : threads) thread.join();
}

}  // namespace waggle

#endif  // WAGGLE_UHP_TRAIN_RUN_THREADS_H_

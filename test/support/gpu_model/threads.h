// The model's threads. Each is a coroutine, and a seeded scheduler interleaves them at every instruction that matters.

#ifndef XFP_TEST_GPU_MODEL_THREADS_H
#define XFP_TEST_GPU_MODEL_THREADS_H

#include <vector_types.h>

#include "test.h"

#include <algorithm>
#include <array>
#include <execinfo.h>
#include <functional>
#include <memory>
#include <numeric>
#include <ucontext.h>
#include <utility>
#include <vector>

// CUDA's built-in variables, for the thread that is running.
inline dim3 threadIdx(0, 0, 0), blockIdx(0, 0, 0), blockDim, gridDim; // NOLINT(bugprone-throwing-static-initialization)

namespace gpu_model
{
inline unsigned volume(dim3 extent)
{
  return extent.x * extent.y * extent.z;
}

inline dim3 position(unsigned index, dim3 extent)
{
  return {index % extent.x, index / extent.x % extent.y, index / extent.x / extent.y};
}

constexpr unsigned warp_size = 32;

// What each thread of a warp has passed to a shuffle, vote or match.
using warp_values = std::array<unsigned long long, warp_size>;

enum class convergence
{
  full, // threads that can run together do
  random, // they split up at will, as they may from sm_70 on
};

class scheduler
{
  static constexpr std::size_t stack_size = 1 << 18;

  // Far more than any test needs, so that a loop that never ends fails.
  static constexpr unsigned long long step_limit = 100'000'000;

  // The return addresses on a thread's stack, which stand for its program counter.
  using call_path = std::array<void*, 32>;

  // Where a stack goes on. swapcontext would spend half of a test's time on the signal mask.
  using jump_buffer = std::array<void*, 5>;

  struct coroutine
  {
    jump_buffer context;
    std::unique_ptr<char[]> stack{new char[stack_size]};
    call_path path;
    unsigned mask;
    const char* instruction; // the one at which it waits for the threads of its mask, or null
    warp_values values;
  };

  jump_buffer main_context_{};
  std::vector<coroutine> threads_;
  std::vector<unsigned> ready_;
  std::vector<unsigned> gathering_; // in __activemask
  std::vector<unsigned> at_barrier_;
  std::function<void()> kernel_;
  unsigned current_         = 0;
  unsigned unfinished_      = 0;
  unsigned long long noise_ = 0;

  unsigned below(std::size_t limit)
  {
    return test::random(noise_++) % limit;
  }

  // The two built-ins must not be in one function.
  [[gnu::noinline]] static void jump(jump_buffer& to)
  {
    __builtin_longjmp(to.data(), 1);
  }

  [[gnu::noinline]] static void switch_stacks(jump_buffer& from, jump_buffer& to)
  {
    if (__builtin_setjmp(from.data()) == 0)
    {
      jump(to);
    }
  }

  void suspend()
  {
    switch_stacks(threads_[current_].context, main_context_);
  }

  // Lets a thread in __activemask go on, together with threads of its warp that are at the same place.
  void release_a_group(convergence how)
  {
    const unsigned chosen = gathering_[below(gathering_.size())];
    const auto group      = std::partition(gathering_.begin(), gathering_.end(), [&](unsigned other) {
      const bool is_beside = other / warp_size == chosen / warp_size && threads_[other].path == threads_[chosen].path;
      return !is_beside || (other != chosen && how == convergence::random && below(8) == 0);
    });
    unsigned mask         = 0;
    std::for_each(group, gathering_.end(), [&](unsigned member) { mask |= 1U << member % warp_size; });
    std::for_each(group, gathering_.end(), [&](unsigned member) { threads_[member].mask = mask; });
    ready_.insert(ready_.end(), group, gathering_.end());
    gathering_.erase(group, gathering_.end());
  }

  // A coroutine serves one thread of every thread block.
  static void serve()
  {
    for (scheduler& self = get();; --self.unfinished_)
    {
      self.suspend();
      self.kernel_();
    }
  }

  [[gnu::noinline]] void add_coroutine()
  {
    current_ = static_cast<unsigned>(threads_.size());
    ucontext_t start;
    getcontext(&start);
    start.uc_stack.ss_sp   = threads_.emplace_back().stack.get();
    start.uc_stack.ss_size = stack_size;
    start.uc_link          = nullptr;
    makecontext(&start, serve, 0);
    if (__builtin_setjmp(main_context_.data()) == 0)
    {
      setcontext(&start);
    }
  }

  void run_thread_block(unsigned threads, convergence how)
  {
    while (threads_.size() < threads || threads_.size() % warp_size != 0)
    {
      add_coroutine();
    }
    unfinished_ = threads;
    ready_.resize(threads);
    std::iota(ready_.begin(), ready_.end(), 0);
    for (unsigned long long step = 0; unfinished_ != 0; ++step)
    {
      if (at_barrier_.size() == unfinished_)
      {
        ready_.swap(at_barrier_);
      }
      const bool all_wait = ready_.empty();
      while (!gathering_.empty() && (all_wait || (how == convergence::random && below(64) == 0)))
      {
        release_a_group(how);
      }
      CHECK(!ready_.empty() && "deadlock: a thread waits for one that has exited, or that waits elsewhere");
      CHECK(step < step_limit);
      std::swap(ready_[below(ready_.size())], ready_.back());
      current_ = ready_.back();
      ready_.pop_back();
      threadIdx = position(current_, blockDim);
      switch_stacks(main_context_, threads_[current_].context);
    }
    current_ = 0;
  }

public:
  static scheduler& get()
  {
    static scheduler& the_one = *new scheduler; // never destroyed: a failed check exits on one of its stacks
    return the_one;
  }

  unsigned thread() const
  {
    return current_;
  }

  void launch(dim3 grid, dim3 block, convergence how, std::function<void()> kernel)
  {
    kernel_  = std::move(kernel);
    gridDim  = grid;
    blockDim = block;

    // Nothing may depend on the order of thread blocks.
    std::vector<unsigned> waiting(volume(grid));
    std::iota(waiting.begin(), waiting.end(), 0);
    for (; !waiting.empty(); waiting.pop_back())
    {
      std::swap(waiting[below(waiting.size())], waiting.back());
      blockIdx = position(waiting.back(), grid);
      run_thread_block(volume(block), how);
    }
  }

  // __syncthreads. Threads that have exited count as arrived.
  void barrier()
  {
    if (unfinished_ != 0)
    {
      at_barrier_.push_back(current_);
      suspend();
    }
  }

  // Lets any other thread run first.
  void yield()
  {
    if (unfinished_ != 0)
    {
      ready_.push_back(current_);
      suspend();
    }
  }

  unsigned active_mask()
  {
    if (unfinished_ == 0)
    {
      return 1;
    }
    call_path& path = threads_[current_].path = {};
    backtrace(path.data(), static_cast<int>(path.size()));
    gathering_.push_back(current_);
    suspend();
    return threads_[current_].mask;
  }

  // Waits until all threads of the mask have reached the same instruction with the same mask, and returns their values.
  warp_values exchange(const char* instruction, unsigned mask, unsigned long long value)
  {
    const unsigned own = current_ % warp_size;
    CHECK((mask >> own & 1) != 0 && "a thread is not in its own mask");
    if (mask == 1U << own)
    {
      warp_values values{};
      values[own] = value;
      return values;
    }
    coroutine* const warp = &threads_.at(current_ - own);
    warp[own].mask        = mask;
    warp[own].instruction = instruction;
    warp[own].values[own] = value;

    warp_values values{};
    for (unsigned rest = mask; rest != 0; rest &= rest - 1)
    {
      const int other = __builtin_ctz(rest);
      if (warp[other].instruction != instruction || warp[other].mask != mask)
      {
        suspend();
        return warp[own].values;
      }
      values[other] = warp[other].values[other];
    }
    for (unsigned rest = mask; rest != 0; rest &= rest - 1)
    {
      const int other         = __builtin_ctz(rest);
      warp[other].instruction = nullptr;
      warp[other].values      = values;
      ready_.push_back(current_ - own + other);
    }
    suspend();
    return values;
  }
};

// Runs a kernel, which finds its place in threadIdx and blockIdx.
inline void launch(dim3 grid, dim3 block, std::function<void()> kernel)
{
  scheduler::get().launch(grid, block, convergence::full, std::move(kernel));
}

// Calls kernel(thread) in one thread block of any size.
inline void launch(unsigned threads, convergence how, const std::function<void(unsigned)>& kernel)
{
  scheduler::get().launch(dim3(1), dim3(threads), how, [&] { kernel(threadIdx.x); });
}
} // namespace gpu_model

#endif // XFP_TEST_GPU_MODEL_THREADS_H

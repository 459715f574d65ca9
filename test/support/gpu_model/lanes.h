// The model's threads. Each is a coroutine, and a seeded scheduler interleaves them at every instruction that matters.

#ifndef XFP_TEST_GPU_MODEL_LANES_H
#define XFP_TEST_GPU_MODEL_LANES_H

#include "test.h"

#include <algorithm>
#include <array>
#include <execinfo.h>
#include <functional>
#include <memory>
#include <ucontext.h>
#include <utility>
#include <vector>

namespace gpu_model
{
constexpr unsigned warp_size = 32;

// What each lane of a warp has passed to a shuffle, vote or match.
using warp_values = std::array<unsigned long long, warp_size>;

enum class convergence
{
  full, // lanes that can run together do
  random, // they split up at will, as they may from sm_70 on
};

class scheduler
{
  static constexpr std::size_t stack_size = 1 << 16;

  // Far more than any test needs, so that a loop that never ends fails.
  static constexpr unsigned long long step_limit = 100'000'000;

  // The return addresses on a lane's stack, which stand for its program counter.
  using call_path = std::array<void*, 32>;

  struct lane
  {
    ucontext_t context;
    std::unique_ptr<char[]> stack{new char[stack_size]};
    call_path path;
    unsigned mask;
    const char* instruction; // the one at which it waits for the lanes of its mask, or null
    warp_values values;
  };

  ucontext_t main_context_{};
  std::vector<lane> lanes_;
  std::vector<unsigned> ready_;
  std::vector<unsigned> gathering_; // in __activemask
  std::function<void(unsigned)> kernel_;
  unsigned current_         = 0;
  unsigned grid_threads_    = 1;
  unsigned unfinished_      = 0;
  unsigned long long noise_ = 0;

  unsigned below(std::size_t limit)
  {
    return test::random(noise_++) % limit;
  }

  void suspend()
  {
    swapcontext(&lanes_[current_].context, &main_context_);
  }

  // Lets a lane in __activemask go on, together with lanes of its warp that are at the same place.
  void release_a_group(convergence how)
  {
    const unsigned chosen = gathering_[below(gathering_.size())];
    const auto group      = std::partition(gathering_.begin(), gathering_.end(), [&](unsigned other) {
      const bool is_beside = other / warp_size == chosen / warp_size && lanes_[other].path == lanes_[chosen].path;
      return !is_beside || (other != chosen && how == convergence::random && below(8) == 0);
    });
    unsigned mask         = 0;
    std::for_each(group, gathering_.end(), [&](unsigned member) { mask |= 1U << member % warp_size; });
    std::for_each(group, gathering_.end(), [&](unsigned member) { lanes_[member].mask = mask; });
    ready_.insert(ready_.end(), group, gathering_.end());
    gathering_.erase(group, gathering_.end());
  }

  static void start_lane()
  {
    get().kernel_(get().current_);
    --get().unfinished_;
  }

public:
  static scheduler& get()
  {
    static scheduler the_one;
    return the_one;
  }

  unsigned thread() const
  {
    return current_;
  }

  unsigned grid_threads() const
  {
    return grid_threads_;
  }

  void launch(unsigned threads, convergence how, std::function<void(unsigned)> kernel)
  {
    kernel_     = std::move(kernel);
    unfinished_ = grid_threads_ = threads;
    lanes_.resize(std::max<std::size_t>(lanes_.size(), (threads + warp_size - 1) / warp_size * warp_size));
    for (unsigned thread = 0; thread < threads; ++thread)
    {
      ucontext_t& context = lanes_[thread].context;
      getcontext(&context);
      context.uc_stack.ss_sp   = lanes_[thread].stack.get();
      context.uc_stack.ss_size = stack_size;
      context.uc_link          = &main_context_;
      makecontext(&context, start_lane, 0);
      ready_.push_back(thread);
    }
    for (unsigned long long step = 0; unfinished_ != 0; ++step)
    {
      const bool all_wait = ready_.empty();
      while (!gathering_.empty() && (all_wait || (how == convergence::random && below(64) == 0)))
      {
        release_a_group(how);
      }
      CHECK(!ready_.empty() && "deadlock: a lane waits for one that has exited, or that waits for another mask");
      CHECK(step < step_limit);
      std::swap(ready_[below(ready_.size())], ready_.back());
      current_ = ready_.back();
      ready_.pop_back();
      swapcontext(&main_context_, &lanes_[current_].context);
    }
    current_ = 0;
  }

  // Lets any other lane run first.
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
    call_path& path = lanes_[current_].path = {};
    backtrace(path.data(), static_cast<int>(path.size()));
    gathering_.push_back(current_);
    suspend();
    return lanes_[current_].mask;
  }

  // Waits until all lanes of the mask have reached the same instruction with the same mask, and returns their values.
  warp_values exchange(const char* instruction, unsigned mask, unsigned long long value)
  {
    const unsigned own = current_ % warp_size;
    CHECK((mask >> own & 1) != 0 && "a lane is not in its own mask");
    if (mask == 1U << own)
    {
      warp_values values{};
      values[own] = value;
      return values;
    }
    lane* const warp      = &lanes_.at(current_ - own);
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

// Calls kernel(thread) in that many threads. Each 32 of them are a warp.
inline void launch(unsigned threads, convergence how, std::function<void(unsigned)> kernel)
{
  scheduler::get().launch(threads, how, std::move(kernel));
}
} // namespace gpu_model

#endif // XFP_TEST_GPU_MODEL_LANES_H

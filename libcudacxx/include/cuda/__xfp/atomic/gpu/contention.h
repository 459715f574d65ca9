// Sums by compare-and-swap in global memory, where thousands of threads can contend for one value.

#ifndef _XFP_ATOMIC_GPU_CONTENTION_H
#define _XFP_ATOMIC_GPU_CONTENTION_H

#include <cuda/__xfp/atomic/field.h>
#include <cuda/__xfp/group/peers.h>
#include <cuda/__xfp/isa/integer.h>

#if _XFP_IS_GPU_PASS()

namespace cuda::__xfp
{
// Whether so few threads contend for each value that a bare compare-and-swap loop is the fastest. A warp sees only its
// own threads, so it takes the number of their different targets as a sign of how far the grid's updates are spread.
[[nodiscard]] _XFP_INLINE_DEVICE_API bool __contention_is_light(const void* __target) noexcept
{
  // Tuned on grids of 4 to 128 thread blocks. With fewer targets, the threads have so many peers that trying together
  // pays.
  constexpr unsigned __threads_per_target = 320;
  constexpr unsigned __fewest_targets     = 6;

  const unsigned long long __threads = __isa::__grid_threads();
  if (__threads > 32 * __threads_per_target)
  {
    return false;
  }
  const auto __warp     = __group::__warp::__active();
  const bool __is_first = __warp.__previous(__group::__all_peers(__warp, __target, memory_order_relaxed)) < 0;
  const auto __targets  = static_cast<unsigned>(__warp.__count(__is_first));
  return __targets >= __fewest_targets && __threads <= __targets * __threads_per_target;
}

// One compare-and-swap for each group of peers. Every thread adds its peers' operands to __seen one by one, by
// rank, and so learns its own old value. The first of them is the leader. Returns whether the leader's swap succeeded.
template <class _Op, class _Field, class _Value>
[[nodiscard]] _XFP_INLINE_DEVICE_API bool __try_in_warp(
  _Field __field, typename _Field::__uint_t __seen, _Value __operand, memory_order __order, _Value& __old) noexcept
{
  auto __warp = __group::__warp::__active();
  const unsigned __peers =
    __group::__all_peers(__warp, static_cast<const char*>(__field.__word.__pointer) + __field.__shift / 8, __order);
  const int __leader = __isa::__first_rank(__peers);
  __seen             = __warp.__read(__seen, __leader);

  __old            = _Value{__field.__extract(__seen)};
  _Value __running = _Op::__apply(__old, __warp.__read(__operand, __leader));

  // x & (x - 1) is x without its lowest rank.
  for (unsigned __rest = __peers & (__peers - 1); __warp.__any(__rest != 0);)
  {
    // The longer this takes, the likelier __seen is stale. Four steps between votes let their shuffles overlap.
    _XFP_UNROLL
    for (int __step = 0; __step < 4; ++__step, __rest &= __rest - 1)
    {
      const int __source = __rest != 0 ? __isa::__first_rank(__rest) : __leader;
      const _Value __sum = _Op::__apply(__running, __warp.__read(__operand, __source));
      __old              = __rest != 0 && __source == __warp.__rank() ? __running : __old;
      __running          = __rest != 0 ? __sum : __running;
    }
  }

  __warp.__synchronize();
  const bool __replaced = __leader == __warp.__rank() && __field.__try_replace(__seen, __running.__bits, __order);
  __warp.__rejoin();
  return __warp.__read(__replaced, __leader);
}

// Pauses for random times, whose limit doubles.
class __backoff
{
  // In clock cycles, and tuned on the benchmark's contended loads.
  static constexpr unsigned __first_limit = 2048;
  static constexpr unsigned __last_limit  = 1U << 19;

  unsigned __limit_ = __first_limit;

public:
  // One long __nanosleep would not do: sleepers wake together, on a multiple of the time that they asked for.
  _XFP_INLINE_DEVICE_API void __pause() noexcept
  {
    // __limit_ * r / 2^32, for a hash r of the time, is evenly spread below the limit.
    const auto __start      = __isa::__clock();
    const unsigned __cycles = __isa::__multiply_high(__start * 0x9e3779b9U, __limit_);
    while (__isa::__clock() - __start < __cycles)
    {
      __isa::__sleep(500);
    }
    __limit_ = __limit_ < __last_limit ? 2 * __limit_ : __last_limit;
  }
};

// Each thread first tries alone. After that, peers try together, and wait for a random and growing time between tries,
// so that fewer of them are doomed from the start.
template <class _Op, class _Field, class _Value>
_XFP_INLINE_DEVICE_API _Value __contended_cas_loop(_Field __field, _Value __operand, memory_order __order) noexcept
{
  auto __seen = __field.__word.__guess();
  _Value __old{__field.__extract(__seen)};
  if (!__field.__try_replace(__seen, _Op::__apply(__old, __operand).__bits, __order))
  {
    // Under seq_cst each thread has fenced for itself, but a leader must still release for its peers.
    __order = __order == memory_order_seq_cst ? memory_order_acq_rel : __order;
    for (__backoff __wait; !__xfp::__try_in_warp<_Op>(__field, __seen, __operand, __order, __old);
         __seen = __field.__word.__guess())
    {
      __wait.__pause();
    }
  }
  return __old;
}
} // namespace cuda::__xfp

#endif // _XFP_IS_GPU_PASS()

#endif // _XFP_ATOMIC_GPU_CONTENTION_H

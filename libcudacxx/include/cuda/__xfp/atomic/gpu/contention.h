// A compare-and-swap loop for sums in global memory, where thousands of threads can contend for one value.

#ifndef _XFP_ATOMIC_GPU_CONTENTION_H
#define _XFP_ATOMIC_GPU_CONTENTION_H

#include <cuda/__xfp/atomic/field.h>
#include <cuda/__xfp/atomic/gpu/warp.h>

#if _XFP_HAS_GPU_ATOMICS()

namespace cuda::__xfp
{
template <class _Op, class _Field, class _Value>
[[nodiscard]] _XFP_INLINE_DEVICE_API bool
__try_alone(_Field __field, _Value __operand, memory_order __order, _Value& __old) noexcept
{
  auto __seen = __field.__word.__load(memory_order_relaxed);
  __old       = _Value{__field.__extract(__seen)};
  return __field.__try_replace(__seen, _Op::__apply(__old, __operand).__bits, __order);
}

// One try at a compare-and-swap for each group of lanes, with the operands folded one by one onto the stored value.
template <class _Op, class _Field, class _Value>
[[nodiscard]] _XFP_INLINE_DEVICE_API bool
__try_in_warp(_Field __field, _Value __operand, memory_order __order, _Value& __old) noexcept
{
  __warp_group __warp;
  const unsigned __peers =
    __warp.__peers(static_cast<const char*>(__field.__word.__pointer) + __field.__shift / 8, __order);
  const int __leader = ::__ffs(static_cast<int>(__peers)) - 1;
  auto __seen        = __warp.__read(__field.__word.__load(memory_order_relaxed), __leader);

  _Value __running{__field.__extract(__seen)};
  for (unsigned __rest = __peers; __warp.__any(__rest != 0); __rest &= __rest - 1)
  {
    const int __source = __rest != 0 ? ::__ffs(static_cast<int>(__rest)) - 1 : __leader;
    const _Value __next{__warp.__read(__operand.__bits, __source)};
    if (__rest != 0)
    {
      __old     = __source == __warp.__lane() ? __running : __old;
      __running = _Op::__apply(__running, __next);
    }
  }

  __warp.__synchronize();
  const bool __replaced = __leader == __warp.__lane() && __field.__try_replace(__seen, __running.__bits, __order);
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
    const auto __start      = static_cast<unsigned>(::clock64());
    const unsigned __cycles = ::__umulhi(__start * 0x9e3779b9U, __limit_);
    while (static_cast<unsigned>(::clock64()) - __start < __cycles)
    {
      __xfp::__ptx_nanosleep(500);
    }
    __limit_ = __limit_ < __last_limit ? 2 * __limit_ : __last_limit;
  }
};

// A compare-and-swap loop for global memory, where thousands of threads can contend. After a failure it waits for a
// random and growing time, so that fewer tries are doomed from the start, and the lanes of a warp try a sum together.
template <class _Op, class _Field, class _Value>
_XFP_INLINE_DEVICE_API _Value __contended_cas_loop(_Field __field, _Value __operand, memory_order __order) noexcept
{
  _Value __old{};
  __backoff __wait;
  if (!__xfp::__try_alone<_Op>(__field, __operand, __order, __old))
  {
    // A group's new leader has not fenced for its peers, so it releases.
    __order = __order == memory_order_seq_cst ? memory_order_acq_rel : __order;
    while (!__xfp::__try_in_warp<_Op>(__field, __operand, __order, __old))
    {
      __wait.__pause();
    }
  }
  return __old;
}
} // namespace cuda::__xfp

#endif // _XFP_HAS_GPU_ATOMICS()

#endif // _XFP_ATOMIC_GPU_CONTENTION_H

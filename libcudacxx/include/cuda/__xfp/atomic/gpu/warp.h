// Lets the lanes of a warp that update the same value share one atomic instruction.
//
// The group's leader applies all operands in lane order, and each lane learns the value that its own operand met, so
// the result is that of one serial order. __syncwarp on both sides extends the leader's memory order to the group.

#ifndef _XFP_ATOMIC_GPU_WARP_H
#define _XFP_ATOMIC_GPU_WARP_H

#include <cuda/__xfp/atomic/field.h>
#include <cuda/__xfp/atomic/gpu/ptx.h>

#if _XFP_HAS_GPU_ATOMICS()

namespace cuda::__xfp
{
// The lanes that are running together, and among them those with the same target as this one.
class __warp_group
{
  unsigned __active_ = ::__activemask();
  int __lane_        = __xfp::__ptx_lane_id();

public:
  [[nodiscard]] _XFP_INLINE_DEVICE_API int __lane() const noexcept
  {
    return __lane_;
  }

  template <class _Tp>
  [[nodiscard]] _XFP_INLINE_DEVICE_API _Tp __read(_Tp __value, int __source) const noexcept
  {
    using _Register = __uint_least_t<(sizeof(_Tp) <= 4 ? 32 : 64)>;
    return static_cast<_Tp>(::__shfl_sync(__active_, static_cast<_Register>(__value), __source));
  }

  [[nodiscard]] _XFP_INLINE_DEVICE_API bool __any(bool __condition) const noexcept
  {
    return ::__any_sync(__active_, __condition) != 0;
  }

  _XFP_INLINE_DEVICE_API void __synchronize() const noexcept
  {
    ::__syncwarp(__active_);
  }

  // Synchronizes after the lanes have branched. By then they may run with lanes that came here by another call, and so
  // have another mask. ptxas overlooks that, and waits for the mask of only one lane, unless it depends on the lane.
  _XFP_INLINE_DEVICE_API void __rejoin() noexcept
  {
    __active_ |= 1U << __lane_;
    __synchronize();
  }

  // The nearest lane of __lanes below this one, or -1.
  [[nodiscard]] _XFP_INLINE_DEVICE_API int __previous(unsigned __lanes) const noexcept
  {
    return 31 - ::__clz(static_cast<int>(__lanes & ((1U << __lane_) - 1)));
  }

  // A cheap hint that __peers is worth its cost, which grows with the number of different targets.
  [[nodiscard]] _XFP_INLINE_DEVICE_API bool __neighbors_collide(const void* __target) const noexcept
  {
    const auto __key     = static_cast<unsigned>(reinterpret_cast<unsigned long long>(__target));
    const int __neighbor = __previous(__active_);
    return __any(__read(__key, __neighbor < 0 ? __lane_ : __neighbor) == __key && __neighbor >= 0);
  }

  // The mask of the lanes with the same target and order.
  template <class _Order>
  [[nodiscard]] _XFP_INLINE_DEVICE_API unsigned __peers(const void* __target, _Order __order) const noexcept
  {
    const auto __key = reinterpret_cast<unsigned long long>(__target) * 8 + static_cast<unsigned>(__order);
    return ::__match_any_sync(__active_, __key);
  }
};

// For a minimum or maximum: the last lane of each group calls __update with the fold of the group's operands.
template <class _Op, __form _Form, class _Value, class _Update>
_XFP_INLINE_DEVICE_API _Value
__combine_in_warp(const void* __target, _Value __operand, memory_order __order, _Update __update) noexcept
{
  __warp_group __warp;
  const bool __combining = __warp.__neighbors_collide(__target);
  int __leader           = __warp.__lane();
  int __previous         = -1;
  if (__combining)
  {
    const unsigned __peers = __warp.__peers(__target, __order);
    __leader               = 31 - ::__clz(static_cast<int>(__peers));
    __previous             = __warp.__previous(__peers);

    // An inclusive scan along the chain of peers, whose links double in length at each step.
    for (int __link = __previous; __warp.__any(__link >= 0);)
    {
      const int __source = __link < 0 ? __warp.__lane() : __link;
      __operand          = _Op::__apply(_Value{__warp.__read(__operand.__bits, __source)}, __operand);
      __link             = __warp.__read(__link, __source);
    }
    __warp.__synchronize();
  }

  _Value __old{};
  if (__leader == __warp.__lane())
  {
    __old = __update(__operand);
  }

  if (__combining)
  {
    __warp.__rejoin();
    if constexpr (_Form == __form::__atom)
    {
      const _Value __earlier{__warp.__read(__operand.__bits, __previous < 0 ? __warp.__lane() : __previous)};
      __old = _Value{__warp.__read(__old.__bits, __leader)};
      __old = __previous < 0 ? __old : _Op::__apply(__old, __earlier);
    }
  }
  return __old;
}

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
  if constexpr (_Op::__is_extremum)
  {
    // __combine_in_warp has done what the warp can.
    while (!__xfp::__try_alone<_Op>(__field, __operand, __order, __old))
    {
      __order = _Field::__word_t::__retry_order(__order);
      __wait.__pause();
    }
  }
  else if (!__xfp::__try_alone<_Op>(__field, __operand, __order, __old))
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

#endif // _XFP_ATOMIC_GPU_WARP_H

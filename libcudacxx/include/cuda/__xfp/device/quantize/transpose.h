// A thread block transposes its patches through shared memory, so that all its loads and stores run along dense rows.

#ifndef _XFP_DEVICE_QUANTIZE_TRANSPOSE_H
#define _XFP_DEVICE_QUANTIZE_TRANSPOSE_H

#include <cuda/__xfp/device/quantize/window.h>

namespace cuda::__xfp::__blocks
{
// Lane j of pack i becomes lane i of pack j.
template <class _Tp, int _Np, int _Count>
[[nodiscard]] _XFP_INLINE_DEVICE_API __packs<fp_pack<_Tp, _Count>, _Np>
__transpose(const __packs<fp_pack<_Tp, _Np>, _Count>& __given) noexcept
{
  __packs<fp_pack<_Tp, _Count>, _Np> __result;
  _XFP_UNROLL
  for (int __j = 0; __j < _Np; ++__j)
  {
    if constexpr (sizeof(_Tp) == 2 && _Count > 1)
    {
      __result.__at[__j] = __xfp::__from_words<fp_pack<_Tp, _Count>>([&](int __i) {
        return __isa::__permute(__given.__at[2 * __i].__bits.__word(__j / 2),
                                __given.__at[2 * __i + 1].__bits.__word(__j / 2),
                                __j % 2 == 0 ? 0x5410 : 0x7632);
      });
    }
    else
    {
      __result.__at[__j] = fp_pack<_Tp, _Count>{[&](int __i) { return __given.__at[__i][__j]; }};
    }
  }
  return __result;
}

template <class _Policy>
class __transposer
{
  using _Tp = typename _Policy::__job_t::__value_t;

  static constexpr int __length = _Policy::__length;
  static constexpr int __depth  = _Policy::__depth;

  using __patch_t = __packs<fp_pack<_Tp, __length>, __depth>;

  // If the values do not fit, the even rows go first and then the odd ones.
  static constexpr int __all_bytes = __threads * sizeof(__patch_t);
  static constexpr int __rounds    = __all_bytes > __most_shared_bytes ? 2 : 1;

  // Threads side by side read rows that are a run apart. Padding after so many rows puts them in different banks.
  static constexpr int __padding = 16;

  struct __no_work
  {
    _XFP_INLINE_DEVICE_API void operator()() const noexcept {}
  };

public:
  [[nodiscard]] _XFP_HOST_API static unsigned __shared_bytes(__team __to) noexcept
  {
    return __all_bytes / __rounds + __to.__across() * __padding;
  }

  // The thread block is the team __from, and becomes its transpose __to. A store with __next access may follow.
  // __meanwhile() runs when __given is on its way, which spares registers.
  template <class _Work = __no_work>
  [[nodiscard]] _XFP_INLINE_DEVICE_API static __patch_t
  __apply(const __patch_t& __given, __team __from, __team __to, __access __next, _Work __meanwhile = {}) noexcept
  {
    const unsigned __row_bytes = __from.__across() * __length * sizeof(_Tp);
    const auto __address       = [&](unsigned __first_row, unsigned __row, unsigned __column) {
      const unsigned __corner = __first_row / __rounds * __row_bytes + __first_row / __length * __padding;
      return __isa::__dynamic_shared_memory() + (__corner + __column * unsigned{sizeof(_Tp)})
             + (__row / __rounds * __row_bytes + __row / __length * __padding);
    };
    const __cell __source = __from.__patch_in({0, 0});
    const __cell __target = __to.__patch_in({0, 0});
    __packs<fp_pack<_Tp, __depth>, __length> __columns;
    _XFP_UNROLL
    for (int __round = 0; __round < __rounds; ++__round)
    {
      _XFP_UNROLL
      for (int __i = __round; __i < __depth; __i += __rounds)
      {
        __xfp::__store_aligned(__address(__source.__row * __depth, __i, __source.__column * __length),
                               __given.__at[__i]);
      }
      if (__round == 0)
      {
        __meanwhile();
      }
      __isa::__synchronize_thread_block();
      _XFP_UNROLL
      for (int __j = __round; __j < __length; __j += __rounds)
      {
        __columns.__at[__j] = __xfp::__load_aligned<fp_pack<_Tp, __depth>>(
          __address(__target.__column * __length, __j, __target.__row * __depth));
      }
      if (__round + 1 < __rounds || __next == __access::__shifted) // the memory is needed again
      {
        __isa::__synchronize_thread_block();
      }
    }
    return __blocks::__transpose(__columns);
  }
};
} // namespace cuda::__xfp::__blocks

#endif // _XFP_DEVICE_QUANTIZE_TRANSPOSE_H

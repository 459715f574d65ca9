// Lets the threads of a warp that send packs to the same address send only one.

#ifndef _XFP_ATOMIC_GPU_EQUAL_ROWS_H
#define _XFP_ATOMIC_GPU_EQUAL_ROWS_H

#include <cuda/__xfp/atomic/gpu/combine.h>
#include <cuda/__xfp/atomic/pack_fwd.h>

#if _XFP_IS_GPU_PASS()

namespace cuda::__xfp
{
// Whether any lane has at least the magnitude __limit, as bits. A lane's magnitude plus (its sign bit - __limit) has
// that sign bit set exactly then, and carries into no other lane.
template <class _Fmt, int _Np>
[[nodiscard]] _XFP_INLINE_DEVICE_API bool __any_lane_reaches(const fp_pack<__encoded<_Fmt>, _Np>& __pack,
                                                             unsigned __limit) noexcept
{
  constexpr unsigned __in_each_lane = ~0U / (_Fmt::__sign_mask | _Fmt::__magnitude_mask);
  unsigned __reached                = 0;
  _XFP_UNROLL
  for (int __i = 0; __i < fp_pack<__encoded<_Fmt>, _Np>::__bits_t::__words; ++__i)
  {
    __reached |= (__pack.__bits.__units[__i] & _Fmt::__magnitude_mask * __in_each_lane)
                 + (_Fmt::__sign_mask - __limit) * __in_each_lane;
  }
  return (__reached & _Fmt::__sign_mask * __in_each_lane) != 0;
}

// As __combine_operands, for packs.
template <class _Op, class _Lane, int _Np>
[[nodiscard]] _XFP_INLINE_DEVICE_API bool
__combine_packs(__group::__warp __warp, unsigned __peers, fp_pack<_Lane, _Np>& __operands) noexcept
{
  // Pieces limit the registers that the floats take.
  constexpr int __lanes = _Op::__is_extremum || _Np < 8 ? _Np : 8;
  using _WideLane       = ::cuda::std::conditional_t<_Op::__is_extremum, _Lane, __encoded<__binary32>>;
  using _Wide           = fp_pack<_WideLane, __lanes>;
  const auto __widen    = [](fp_pack<_Lane, __lanes> __x) { return __xfp::__convert_lanes<_WideLane>(__x); };
  const auto __apply    = [](_Wide __x, _Wide __y) { return __xfp::__apply_to_lanes<_Op>(__x, __y); };

  fp_pack<_Lane, _Np> __totals = __operands;
  _XFP_UNROLL
  for (int __first = 0; __first < _Np; __first += __lanes)
  {
    const _Wide __piece =
      __group::__scan_peers<_Wide>(__warp, __peers, __xfp::__slice<__lanes>(__operands, __first), __widen, __apply);
    __xfp::__set_slice(__totals, __first, __xfp::__convert_lanes<_Lane>(__piece));
  }
  if (!_Op::__is_extremum
      && __warp.__any(__xfp::__any_lane_reaches(__totals, __combined_sum_limit_v<__format_of_t<_Lane>>)))
  {
    return false;
  }
  __operands = __totals;
  return true;
}

// For a red: each leader calls __update with the combination of its peers' packs. Only a whole warp tries.
template <class _Op, class _Pack, class _Update>
_XFP_INLINE_DEVICE_API void
__combine_equal_rows(const void* __target, _Pack __operands, memory_order __order, _Update __update) noexcept
{
  auto __warp      = __group::__warp::__whole();
  unsigned __peers = 0;
  if (__group::__warp::__whole_is_active())
  {
    __peers = __group::__find_equal_rows<sizeof(_Pack)>(__warp, __target, __order);
    if (__peers != 0 && !__xfp::__combine_packs<_Op>(__warp, __peers, __operands))
    {
      __peers = 0;
    }
  }
  __group::__act_in_leaders(__warp, __peers, [&] { __update(__operands); });
}
} // namespace cuda::__xfp

#endif // _XFP_IS_GPU_PASS()

#endif // _XFP_ATOMIC_GPU_EQUAL_ROWS_H

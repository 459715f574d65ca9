// The comparisons of packs on a GPU.
//
// Each result stays in a predicate, two from one instruction, so that cuda::select needs only one more for each lane.

#ifndef _XFP_PACK_COMPARE_H
#define _XFP_PACK_COMPARE_H

#include <cuda/__xfp/format/compare.h>
#include <cuda/__xfp/pack/lanewise.h>

namespace cuda::__xfp
{
// Whether the relation holds in lane __i of packs of float, half or bf16.
template <__relation _Relation, class _Tp, int _Np>
[[nodiscard]] _XFP_PACK_API bool
__holds_in_lane(const fp_pack<_Tp, _Np>& __x, const fp_pack<_Tp, _Np>& __y, int __i) noexcept
{
  using _Fmt            = __format_of_t<_Tp>;
  constexpr int __lanes = 32 / _Fmt::__width;
  constexpr auto __type = __packed_type_v<_Fmt>;
  const unsigned __a    = __x.__bits.__word(__i / __lanes);
  const unsigned __b    = __y.__bits.__word(__i / __lanes);
  return _Relation == __relation::__equal  ? __isa::__equal_in_lane<__type>(__a, __b, __i % __lanes)
         : _Relation == __relation::__less ? __isa::__less_in_lane<__type>(__a, __b, __i % __lanes)
                                           : __isa::__at_most_in_lane<__type>(__a, __b, __i % __lanes);
}

// For each lane, whether the relation's truth is _Wanted.
template <__relation _Relation, bool _Wanted, class _Tp, int _Np>
[[nodiscard]] _XFP_PACK_API ::cuda::std::array<bool, _Np> __compare_on_gpu(const fp_pack<_Tp, _Np>& __x,
                                                                           const fp_pack<_Tp, _Np>& __y) noexcept
{
  using _Fmt    = __format_of_t<_Tp>;
  using _Paired = ::cuda::std::conditional_t<__contains_v<__binary16, _Fmt>, __binary16, __bfloat16>;
  using _Wide   = ::cuda::std::conditional_t
                < _Fmt::__width<32 && __has_operators_v<_Paired> && __has_fast_words_v<_Paired>, _Paired, __binary32>;
  const auto __a = __xfp::__convert_pack<__encoded<_Wide>>(__x);
  const auto __b = __xfp::__convert_pack<__encoded<_Wide>>(__y);
  ::cuda::std::array<bool, _Np> __results{};
  _XFP_UNROLL
  for (int __i = 0; __i < _Np; ++__i)
  {
    __results[__i] = __xfp::__holds_in_lane<_Relation>(__a, __b, __i) == _Wanted;
  }
  return __results;
}
} // namespace cuda::__xfp

#endif // _XFP_PACK_COMPARE_H

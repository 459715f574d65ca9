// Applies a scalar function to each lane. Results that no pack can hold, such as bool and the integers, come in an
// array.

#ifndef _XFP_PACK_LANEWISE_H
#define _XFP_PACK_LANEWISE_H

#include <cuda/std/array>

#include <cuda/__xfp/pack/operands.h>

namespace cuda::__xfp
{
template <class _Tp, int _Np>
using __lanes_of_t = ::cuda::std::conditional_t<__is_lane_v<_Tp>, fp_pack<_Tp, _Np>, ::cuda::std::array<_Tp, _Np>>;

template <class _Operand>
[[nodiscard]] _XFP_PACK_API constexpr auto __lane_of(const _Operand& __operand, [[maybe_unused]] int __index) noexcept
{
  if constexpr (__is_pack_v<_Operand>)
  {
    return __operand[__index];
  }
  else
  {
    return __operand;
  }
}

// The operands are packs of one type, and numbers, which stand in every lane.
template <class _Function, class... _Operands>
[[nodiscard]] _XFP_PACK_API constexpr auto __map_lanes(_Function __function, const _Operands&... __operands) noexcept
{
  using _Pack       = fp_pack<typename __first_pack<_Operands...>::__lane, __first_pack<_Operands...>::__length>;
  const auto __lane = [&](int __i) { return __function(__xfp::__lane_of(__operands, __i)...); };
  using _Result     = decltype(__lane(0));
  if constexpr (__is_lane_v<_Result>)
  {
    return _Pack{__lane};
  }
  else
  {
    ::cuda::std::array<_Result, _Pack::size()> __results{};
    _XFP_UNROLL
    for (int __i = 0; __i < _Pack::size(); ++__i)
    {
      __results[__i] = __lane(__i);
    }
    return __results;
  }
}
} // namespace cuda::__xfp

#endif // _XFP_PACK_LANEWISE_H

// Quantizes one block, which one thread holds or several lanes share.

#ifndef _XFP_BLOCK_QUANTIZE_H
#define _XFP_BLOCK_QUANTIZE_H

#include <cuda/__xfp/block/elements.h>
#include <cuda/__xfp/block/least_error.h>

namespace cuda::__xfp::__blocks
{
// A group of threads combines one value from each of them, and gives all of them the result.
struct __one_thread
{
  [[nodiscard]] _XFP_PACK_API static float __maximum(float __size) noexcept
  {
    return __size;
  }

  [[nodiscard]] _XFP_PACK_API static __pinned __sum(__pinned __term) noexcept
  {
    return __term;
  }
};

// The largest magnitude, or a NaN if there is one. It has no sign bit.
template <class _Tp, int _Np>
[[nodiscard]] _XFP_PACK_API float __largest_magnitude(const fp_pack<_Tp, _Np>& __values) noexcept
{
  using _Fmt  = __format_of_t<_Tp>;
  using _Size = ::cuda::std::conditional_t<sizeof(_Tp) == 2, short, int>; // SSE2 compares only signed integers

  _Size __largest      = 0;
  const auto __include = [&](unsigned __bits) {
    const _Size __size = __bits & _Fmt::__magnitude_mask;
    __largest          = __size > __largest ? __size : __largest;
  };
  if constexpr (__xfp::__target_has(__feature::__max_magnitude))
  {
    unsigned __word = __values.__bits.__word(0);
    _XFP_UNROLL
    for (int __i = 1; __i < _Np * _Fmt::__width / 32; ++__i)
    {
      __word = __isa::__max_magnitude<__packed_type_v<_Fmt>>(__word, __values.__bits.__word(__i));
    }
    __include(__word);
    __include(__word >> (32 - _Fmt::__width));
  }
  else
  {
    const auto __array = __lane_array<_Tp, _Np>::__unpack(__values);
    _XFP_UNROLL
    for (const auto __lane : __array.__lanes)
    {
      __include(__lane);
    }
  }
  return __blocks::__size_of(__xfp::__convert<float>(__xfp::__from_bits<_Tp>(__largest)));
}

template <class _Tp, int _Np>
[[nodiscard]] _XFP_PACK_API float __largest_finite_magnitude(const fp_pack<_Tp, _Np>& __values) noexcept
{
  const float __largest = __blocks::__largest_magnitude(__values);
  if (__xfp::__is_finite(__largest))
  {
    return __largest;
  }
  return __blocks::__largest_magnitude(fp_pack<_Tp, _Np>{[&](int __i) {
    return __xfp::__from_bits<_Tp>(__xfp::__is_finite(__values[__i]) ? __xfp::__to_bits(__values[__i]) : 0);
  }});
}

// __scale was computed from a set of values that includes these.
template <class _Block, class _Tp, int _Np, class _Rounding>
[[nodiscard]] _XFP_PACK_API __block_part_t<_Block, _Np> __with_scale(const fp_pack<_Tp, _Np>& __values,
                                                                     typename _Block::scale_type __scale,
                                                                     float __t,
                                                                     const _Rounding& __rounding) noexcept
{
  using _Element = typename _Block::element_type;
  return {__blocks::__encode<_Element, __origin::__these_values>(__values, __scale, __t, __rounding), __scale};
}

// __values is this thread's share of the block.
template <class _Block, scale_rule _Rule, class _Tp, int _Np, class _Rounding, class _Group = __one_thread>
[[nodiscard]] _XFP_PACK_API __block_part_t<_Block, _Np>
__quantize(const fp_pack<_Tp, _Np>& __values, float __t, const _Rounding& __rounding, _Group __group = {}) noexcept
{
  auto __scale = __blocks::__scale<_Block, _Rule>(__group.__maximum(__blocks::__largest_magnitude(__values)), __t);
  if constexpr (_Rule == scale_rule::least_error)
  {
    __scale = __blocks::__least_error_scale<typename __block_traits<_Block>::__format>(__values, __scale, __t, __group);
  }
  return __blocks::__with_scale<_Block>(__values, __scale, __t, __rounding);
}
} // namespace cuda::__xfp::__blocks

#endif // _XFP_BLOCK_QUANTIZE_H

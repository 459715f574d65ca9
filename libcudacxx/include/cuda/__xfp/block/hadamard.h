// The Hadamard transform, which spreads an outlier over its block.

#ifndef _XFP_BLOCK_HADAMARD_H
#define _XFP_BLOCK_HADAMARD_H

#include <cuda/__xfp/block/arithmetic.h>
#include <cuda/__xfp/block/fp_block.h>
#include <cuda/__xfp/pack/convert.h>

_XFP_BEGIN_NAMESPACE_CUDA

// Value i of a transform is first negated if bit i % 64 is set.
struct hadamard_signs
{
  ::cuda::std::uint64_t bits = 0;
};

_XFP_END_NAMESPACE_CUDA

namespace cuda::__xfp::__blocks
{
template <class _Tp>
_XFP_API constexpr bool __check_hadamard() noexcept
{
  static_assert(__is_block_value_v<_Tp>, "cuda::hadamard takes half, bf16 or float. Use cuda::fp_cast first.");
  return true;
}

// 1 / sqrt(__count), for a power of two.
[[nodiscard]] _XFP_API constexpr float __hadamard_factor(int __count) noexcept
{
  float __factor = 1;
  for (; __count >= 4; __count /= 4)
  {
    __factor /= 2;
  }
  return __count == 2 ? __factor * 0x1.6a09e6p-1F : __factor;
}

// __signs belongs to the first lane.
template <class _Tp, int _Np>
[[nodiscard]] _XFP_PACK_API fp_pack<_Tp, _Np> __with_signs(const fp_pack<_Tp, _Np>& __values,
                                                           ::cuda::std::uint64_t __signs) noexcept
{
  // Bits 0 to 14 of __spread are those of 16 signs, and bits 16 to 30 those from the second on. So one shift brings a
  // pair of them to the tops of a word's two lanes.
  return __xfp::__from_words<fp_pack<_Tp, _Np>>([&](int __i) {
    if constexpr (sizeof(_Tp) == 2)
    {
      const auto __sixteen    = static_cast<unsigned>(__signs >> __i / 8 * 16 % 64) & 0xffff;
      const unsigned __spread = __sixteen | __sixteen << 15;
      return __values.__bits.__word(__i) ^ (__spread << (15 - __i % 8 * 2) & 0x80008000);
    }
    else
    {
      return __values.__bits.__word(__i) ^ static_cast<unsigned>(__signs >> __i % 64) << 31;
    }
  });
}

// __values is this thread's share, by rank. The factor comes first, so that no sum overflows unless a result does.
// Each stage turns the pairs at a distance, 1 at first, into sums and differences, however the values are shared.
template <class _Tp, int _Np, class _Group>
[[nodiscard]] _XFP_PACK_API fp_pack<float, _Np>
__hadamard(const fp_pack<_Tp, _Np>& __values, hadamard_signs __signs, [[maybe_unused]] _Group __threads) noexcept
{
  int __rank = 0;
  if constexpr (_Group::__size > 1)
  {
    __rank = __threads.__rank();
  }
  constexpr float __factor = __blocks::__hadamard_factor(_Np * _Group::__size);
  const auto __flipped =
    __xfp::__convert_pack<float>(__blocks::__with_signs(__values, __signs.bits >> __rank * _Np % 64));

  float __x[_Np];
  _XFP_UNROLL
  for (int __i = 0; __i < _Np; ++__i)
  {
    __x[__i] = (__pinned{__flipped[__i]} * __factor).__value;
  }
  _XFP_UNROLL
  for (int __distance = 1; __distance < _Np; __distance *= 2)
  {
    _XFP_UNROLL
    for (int __i = 0; __i < _Np; ++__i)
    {
      if ((__i & __distance) == 0)
      {
        const __pinned __first  = __x[__i];
        const __pinned __second = __x[__i + __distance];
        __x[__i]                = (__first + __second).__value;
        __x[__i + __distance]   = (__first - __second).__value;
      }
    }
  }
  if constexpr (_Group::__size > 1)
  {
    _XFP_UNROLL
    for (int __distance = 1; __distance < _Group::__size; __distance *= 2)
    {
      const float __own_sign = (__rank & __distance) == 0 ? 1.0F : -1.0F;
      _XFP_UNROLL
      for (float& __own : __x)
      {
        __own = __math::__fused(__own, __own_sign, __threads.__exchange(__own, __distance)).__value;
      }
    }
  }
  return fp_pack<float, _Np>{[&](int __i) { return __target_is_gpu ? __x[__i] : __xfp::__canonicalize(__x[__i]); }};
}

struct __no_rotation
{};

template <class _Tp, int _Np, class _Rotation, class _Group>
[[nodiscard]] _XFP_PACK_API auto __rotate(const fp_pack<_Tp, _Np>& __values,
                                          [[maybe_unused]] _Rotation __rotation,
                                          [[maybe_unused]] _Group __threads) noexcept
{
  if constexpr (::cuda::std::is_same_v<_Rotation, __no_rotation>)
  {
    return __values;
  }
  else
  {
    return __blocks::__hadamard(__values, __rotation, __threads);
  }
}
} // namespace cuda::__xfp::__blocks

#endif // _XFP_BLOCK_HADAMARD_H

// The optional last arguments of the block functions: a two-level format's tensor scale, a rotation and a rounding.

#ifndef _XFP_BLOCK_OPTIONS_H
#define _XFP_BLOCK_OPTIONS_H

#include <cuda/__xfp/block/fp_block.h>
#include <cuda/__xfp/block/hadamard.h>
#include <cuda/__xfp/format/rounding_modes.h>

namespace cuda::__xfp::__blocks
{
// A value, or the address of one that earlier work on the stream computes.
struct __tensor_scale_source
{
  float __value          = 1;
  const float* __address = nullptr;

  [[nodiscard]] _XFP_PACK_API float __get() const noexcept
  {
    return __address != nullptr ? *__address : __value;
  }
};

template <class _Rounding = __nearest_even_t, class _Rotation = __no_rotation>
struct __options
{
  using __rounding_t = _Rounding;
  using __rotation_t = _Rotation;

  static constexpr bool __rotates = !::cuda::std::is_same_v<_Rotation, __no_rotation>;

  __tensor_scale_source __tensor;
  _Rounding __rounding;
  _Rotation __rotation;
};

// A rounding for any number of values.
template <class _Rounding>
inline constexpr bool __is_rounding_v = __is_rounding_for_v<_Rounding, 1>;

template <::cuda::std::size_t _Lanes>
inline constexpr bool __is_rounding_v<fp_round::stochastic<_Lanes>> = true;

template <class _Tp>
inline constexpr bool __is_rotation_v = ::cuda::std::is_same_v<_Tp, hadamard_signs>;

template <class _Tp>
inline constexpr bool __is_scale_address_v =
  ::cuda::std::is_same_v<_Tp, float*> || ::cuda::std::is_same_v<_Tp, const float*>;

template <class _Tp>
inline constexpr bool __is_tensor_scale_v = __is_lane_source_v<_Tp> || __is_scale_address_v<_Tp>;

[[nodiscard]] _XFP_PACK_API __options<> __collect() noexcept
{
  return {};
}

// What is neither a tensor scale nor a rotation counts as the rounding, which the caller checks.
template <class _First, class... _Rest>
[[nodiscard]] _XFP_PACK_API auto __collect(_First __first, _Rest... __rest) noexcept
{
  auto __others = __blocks::__collect(__rest...);
  using _Others = decltype(__others);
  if constexpr (__is_scale_address_v<_First>)
  {
    __others.__tensor.__address = __first;
    return __others;
  }
  else if constexpr (__is_tensor_scale_v<_First>)
  {
    __others.__tensor.__value = __xfp::__cast<float>(__first);
    return __others;
  }
  else if constexpr (__is_rotation_v<_First>)
  {
    return __options<typename _Others::__rounding_t, _First>{__others.__tensor, __others.__rounding, __first};
  }
  else
  {
    return __options<_First, typename _Others::__rotation_t>{__others.__tensor, __first, __others.__rotation};
  }
}

template <class _Scale, bool _MayRotate = false, class... _Options>
[[nodiscard]] _XFP_PACK_API auto __parse(_Options... __given) noexcept
{
  constexpr int __tensor_scales = (0 + ... + (__is_tensor_scale_v<_Options> ? 1 : 0));
  constexpr int __rotations     = (0 + ... + (__is_rotation_v<_Options> ? 1 : 0));
  static_assert(__tensor_scales <= 1 && __rotations <= 1 && sizeof...(_Options) <= __tensor_scales + __rotations + 1,
                "The optional arguments are a tensor scale, a rotation and a rounding, each at most once.");
  static_assert(_MayRotate || __rotations == 0,
                "Only cuda::quantize of one matrix of blocks or tiles takes a rotation. For a pack, call "
                "cuda::hadamard first.");
  if constexpr (__tensor_scales > 0)
  {
    static_assert(__xfp::__check_two_level<_Scale>());
  }
  else
  {
    static_assert(__recipe_of_v<_Scale> != __recipe::__two_level,
                  "nvfp4 needs its tensor scale, since its block scales alone cover too small a range. Get it from "
                  "cuda::tensor_scale, and pass the same one to quantize and dequantize.");
  }
  return __blocks::__collect(__given...);
}

template <class _Scale, class... _Options>
[[nodiscard]] _XFP_PACK_API __tensor_scale_source __parse_tensor_scale(_Options... __given) noexcept
{
  static_assert((__is_tensor_scale_v<_Options> && ...),
                "The only optional argument here is the tensor scale: a float, or a pointer to one.");
  return __blocks::__parse<_Scale>(__given...).__tensor;
}
} // namespace cuda::__xfp::__blocks

#endif // _XFP_BLOCK_OPTIONS_H

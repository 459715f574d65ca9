// The optional last arguments of the block functions: the tensor scale of a two-level format, then a rounding.

#ifndef _XFP_BLOCK_OPTIONS_H
#define _XFP_BLOCK_OPTIONS_H

#include <cuda/__xfp/block/fp_block.h>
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

template <class _Rounding>
struct __options
{
  __tensor_scale_source __tensor;
  _Rounding __rounding;
};

// A rounding for any number of values.
template <class _Rounding>
inline constexpr bool __is_rounding_v = __is_rounding_for_v<_Rounding, 1>;

template <::cuda::std::size_t _Lanes>
inline constexpr bool __is_rounding_v<fp_round::stochastic<_Lanes>> = true;

template <class _Tp>
inline constexpr bool __is_scale_address_v =
  ::cuda::std::is_same_v<_Tp, float*> || ::cuda::std::is_same_v<_Tp, const float*>;

template <class _Tp>
inline constexpr bool __is_tensor_scale_v = __is_lane_source_v<_Tp> || __is_scale_address_v<_Tp>;

[[nodiscard]] _XFP_PACK_API __options<__nearest_even_t> __collect() noexcept
{
  return {};
}

template <class _First, class... _Rest>
[[nodiscard]] _XFP_PACK_API auto __collect(_First __first, [[maybe_unused]] _Rest... __rest) noexcept
{
  static_assert(sizeof...(_Rest) == 0 || (__is_tensor_scale_v<_First> && !(__is_tensor_scale_v<_Rest> || ...)),
                "The optional arguments are a tensor scale and then a rounding, in that order.");
  if constexpr (__is_tensor_scale_v<_First>)
  {
    auto __result = __blocks::__collect(__rest...);
    if constexpr (__is_scale_address_v<_First>)
    {
      __result.__tensor.__address = __first;
    }
    else
    {
      __result.__tensor.__value = __xfp::__cast<float>(__first);
    }
    return __result;
  }
  else
  {
    return __options<_First>{{}, __first};
  }
}

template <class _Scale, class... _Options>
[[nodiscard]] _XFP_PACK_API auto __parse(_Options... __given) noexcept
{
  if constexpr ((__is_tensor_scale_v<_Options> || ...))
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

// The optional last arguments of the block functions: a tensor scale, then a rounding.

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

template <class _Tp>
inline constexpr bool __is_scale_address_v =
  ::cuda::std::is_same_v<_Tp, float*> || ::cuda::std::is_same_v<_Tp, const float*>;

template <class _Tp>
inline constexpr bool __is_tensor_scale_v = __is_lane_source_v<_Tp> || __is_scale_address_v<_Tp>;

template <class _Scale>
[[nodiscard]] _XFP_PACK_API __options<__nearest_even_t> __parse() noexcept
{
  return {};
}

template <class _Scale, class _First, class... _Rest>
[[nodiscard]] _XFP_PACK_API auto __parse(_First __first, [[maybe_unused]] _Rest... __rest) noexcept
{
  static_assert(sizeof...(_Rest) == 0 || (__is_tensor_scale_v<_First> && !(__is_tensor_scale_v<_Rest> || ...)),
                "The optional arguments are a tensor scale and then a rounding, in that order.");
  if constexpr (__is_tensor_scale_v<_First>)
  {
    static_assert(__xfp::__check_two_level<_Scale>());
    auto __result = __blocks::__parse<_Scale>(__rest...);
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
[[nodiscard]] _XFP_PACK_API __tensor_scale_source __parse_tensor_scale(_Options... __given) noexcept
{
  static_assert((__is_tensor_scale_v<_Options> && ...),
                "The only optional argument here is the tensor scale: a float, or a pointer to one.");
  return __blocks::__parse<_Scale>(__given...).__tensor;
}
} // namespace cuda::__xfp::__blocks

#endif // _XFP_BLOCK_OPTIONS_H

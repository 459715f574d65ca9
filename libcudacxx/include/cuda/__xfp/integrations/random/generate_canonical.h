// Stock's generate_canonical converts the engine's range to the result type, which overflows in a small one. Its
// hook renames it, and this takes its place.

#ifndef _XFP_INTEGRATIONS_RANDOM_GENERATE_CANONICAL_H
#define _XFP_INTEGRATIONS_RANDOM_GENERATE_CANONICAL_H

#include <cuda/std/cstddef>

#include <cuda/__xfp/format/convert.h>

_XFP_BEGIN_NAMESPACE_STD

template <class _Real, size_t _Bits, class _Engine>
[[nodiscard]] _XFP_API constexpr _Real generate_canonical(_Engine& __engine) noexcept
{
  if constexpr (__xfp::__is_core_v<_Real>)
  {
    // The result is one of the evenly spaced values in [0, 1) that _Real holds. Stock's sample can round up to 1.
    constexpr int __digits = __xfp::__format_of_t<_Real>::__digits;
    constexpr int __steps  = 1 << __digits;
    const auto __step      = static_cast<int>(::cuda::std::__xfp_base_canonical<double, __digits>(__engine) * __steps);
    return __xfp::__convert<_Real>(static_cast<float>(__step < __steps ? __step : __steps - 1) / __steps);
  }
  else
  {
    return ::cuda::std::__xfp_base_canonical<_Real, _Bits>(__engine);
  }
}

_XFP_END_NAMESPACE_STD

#endif // _XFP_INTEGRATIONS_RANDOM_GENERATE_CANONICAL_H

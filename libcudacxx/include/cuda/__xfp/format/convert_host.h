// The host's conversion instructions, reached through the compiler's _Float16.

#ifndef _XFP_FORMAT_CONVERT_HOST_H
#define _XFP_FORMAT_CONVERT_HOST_H

#include <cuda/__xfp/format/round.h>

namespace cuda::__xfp
{
// Stores the result and returns true, or returns false if the host has no instruction for the job. Without F16C, x86
// compilers call a library routine that is slower than ours.
template <fp_overflow _Policy, class _Fmt, class _From>
[[nodiscard]] _XFP_API bool __host_convert([[maybe_unused]] _From __x,
                                           [[maybe_unused]] __encoded<_Fmt>& __result) noexcept
{
#if _XFP_HAS_FLOAT16() && (defined(__F16C__) || defined(__aarch64__)) && !defined(__CUDA_ARCH__)
  constexpr bool __narrows = __has_format_v<_From, __binary32> && ::cuda::std::is_same_v<_Fmt, __binary16>;
  constexpr bool __widens  = __has_format_v<_From, __binary16> && ::cuda::std::is_same_v<_Fmt, __binary32>;
  if constexpr ((__narrows || __widens) && _Policy != fp_overflow::saturate)
  {
    using _Source   = ::cuda::std::conditional_t<__narrows, float, _Float16>;
    using _Target   = ::cuda::std::conditional_t<__narrows, _Float16, float>;
    __result.__bits = __xfp::__to_bits(static_cast<_Target>(__xfp::__from_bits<_Source>(__xfp::__to_bits(__x))));
    return !__xfp::__is_nan(__x); // the instruction keeps a payload
  }
#endif // host instructions
  return false;
}
} // namespace cuda::__xfp

#endif // _XFP_FORMAT_CONVERT_HOST_H

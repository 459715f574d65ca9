// The kernels of math/ on packs. Only the float steps go lane by lane: widening, rounding and the hard cases take two
// lanes at a time.

#ifndef _XFP_PACK_KERNELS_H
#define _XFP_PACK_KERNELS_H

#include <cuda/__xfp/math/fits.h>
#include <cuda/__xfp/pack/convert.h>

namespace cuda::__xfp
{
template <int _Terms, int _HardCases>
[[nodiscard]] _XFP_API constexpr int __count_hard_cases(__math::__fit<_Terms, _HardCases>) noexcept
{
  return _HardCases;
}

// __results, a word of the kernel's results for __arguments, with the hard cases from the _Index-th on put right.
template <class _Kernel, class _Fmt, int _Index = 0>
[[nodiscard]] _XFP_PACK_API unsigned __correct_word([[maybe_unused]] unsigned __arguments, unsigned __results) noexcept
{
  constexpr auto __table = __math::__fit_v<_Kernel, _Fmt>;
  if constexpr (_Index == __xfp::__count_hard_cases(__table))
  {
    return __results;
  }
  else
  {
    constexpr auto __case         = __table.__hard_cases[_Index];
    constexpr unsigned __argument = __xfp::__splat<_Fmt>(__xfp::__convert<__encoded<_Fmt>>(__case.__argument).__bits);
    constexpr unsigned __result   = __xfp::__splat<_Fmt>(__xfp::__convert<__encoded<_Fmt>>(__case.__result).__bits);

    // An odd function's result already has its sign.
    constexpr unsigned __replaced =
      _Kernel::__kind == __math::__symmetry::__odd ? __xfp::__splat<_Fmt>(_Fmt::__magnitude_mask) : ~0U;
    const unsigned __mask = __xfp::__word_equal<_Fmt>(__arguments, __argument) & __replaced;
    return __xfp::__correct_word<_Kernel, _Fmt, _Index + 1>(__arguments, __xfp::__blend(__mask, __result, __results));
  }
}

template <class _Kernel, class _Tp, int _Np>
[[nodiscard]] _XFP_PACK_API fp_pack<_Tp, _Np> __evaluate_kernel_pack(const fp_pack<_Tp, _Np>& __x) noexcept
{
  using _Fmt    = __format_of_t<_Tp>;
  using _Fitted = __math::__fitted_format_t<_Fmt>;
  using __math::__pinned;
  using __math::__symmetry;
  constexpr bool __corrects_pairs = __has_operators_v<_Fmt> && __has_fast_words_v<_Fmt>;

  const auto __in_float = [](unsigned __bits) {
    constexpr auto __table    = __math::__fit_v<_Kernel, _Fitted>;
    const auto __wide         = __pinned::__with_bits(__bits);
    const __pinned __argument = _Kernel::__kind == __symmetry::__none ? __wide : __wide.__abs();
    const __pinned __estimate = _Kernel::template __evaluate<_Fitted>(__argument, __table.__terms);
    const __pinned __result   = __corrects_pairs ? __estimate : __table.__correct(__argument, __estimate);
    return __result.__xor_sign(_Kernel::__kind == __symmetry::__odd ? __bits : 0).__bits();
  };
  const auto __rounded = __xfp::__map_as_floats(__in_float, __x);

  if constexpr (__corrects_pairs)
  {
    const auto __correct = [](unsigned __arguments, unsigned __results) {
      return __xfp::__correct_word<_Kernel, _Fmt>(
        _Kernel::__kind == __symmetry::__none ? __arguments : __xfp::__word_abs<_Fmt>(__arguments), __results);
    };
    return __xfp::__map_words(__correct, __x, __rounded);
  }
  else
  {
    return __rounded;
  }
}
} // namespace cuda::__xfp

#endif // _XFP_PACK_KERNELS_H

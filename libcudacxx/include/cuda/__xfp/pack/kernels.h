// The kernels of math/ on packs. Only the float steps go lane by lane: widening, rounding and the hard cases take two
// lanes at a time.

#ifndef _XFP_PACK_KERNELS_H
#define _XFP_PACK_KERNELS_H

#include <cuda/__xfp/math/fits.h>
#include <cuda/__xfp/pack/convert.h>

namespace cuda::__xfp
{
// A hard case in both lanes of a word.
struct __hard_word
{
  unsigned __argument;
  unsigned __result;
};

template <class _Fmt>
[[nodiscard]] _XFP_API constexpr __hard_word __to_words(__math::__hard_case __case) noexcept
{
  const auto [__argument, __result] = __case;
  return {__xfp::__splat<_Fmt>(__xfp::__convert<__encoded<_Fmt>>(__argument).__bits),
          __xfp::__splat<_Fmt>(__xfp::__convert<__encoded<_Fmt>>(__result).__bits)};
}

// __results, a word of the kernel's results for __arguments, with the hard cases from the _Index-th on put right.
template <class _Kernel, class _Fmt, int _Index = 0, int _Terms, int _HardCases>
[[nodiscard]] _XFP_PACK_API unsigned __correct_word([[maybe_unused]] const __math::__fit<_Terms, _HardCases>& __table,
                                                    [[maybe_unused]] unsigned __arguments,
                                                    unsigned __results) noexcept
{
  if constexpr (_Index == _HardCases)
  {
    return __results;
  }
  else
  {
    constexpr __hard_word __case = __xfp::__to_words<_Fmt>(__math::__fit_v<_Kernel, _Fmt>.__hard_cases[_Index]);

    // An odd function's result already has its sign.
    constexpr bool __is_odd = _Kernel::__kind == __math::__symmetry::__odd;
    const unsigned __mask   = __xfp::__word_equal<_Fmt>(__arguments, __case.__argument)
                            & (__is_odd ? __xfp::__splat<_Fmt>(_Fmt::__magnitude_mask) : ~0U);
    return __xfp::__correct_word<_Kernel, _Fmt, _Index + 1>(
      __table, __arguments, __xfp::__blend(__mask, __case.__result, __results));
  }
}

template <class _Kernel, class _Tp, int _Np>
[[nodiscard]] _XFP_PACK_API fp_pack<_Tp, _Np> __evaluate_kernel_pack(const fp_pack<_Tp, _Np>& __x) noexcept
{
  using _Fmt    = __format_of_t<_Tp>;
  using _Fitted = __math::__fitted_format_t<_Fmt>;
  using __math::__pinned;
  using __math::__symmetry;
  constexpr bool __corrects_pairs = __has_word_comparison_v<_Fmt> && __has_fast_words_v<_Fmt>;

  const auto __in_float = [](unsigned __bits) {
    constexpr auto __table    = __math::__fit_v<_Kernel, _Fitted>;
    const auto __wide         = __pinned::__with_bits(__bits);
    const __pinned __argument = _Kernel::__kind == __symmetry::__none ? __wide : __wide.__abs();
    const __pinned __estimate = _Kernel::template __evaluate<_Fitted>(__argument, __table.__terms);
    const __pinned __result   = __corrects_pairs ? __estimate : __table.__correct(__argument, __estimate);
    return __result.__bits() ^ (_Kernel::__kind == __symmetry::__odd ? __bits & __binary32::__sign_mask : 0);
  };
  const auto __rounded =
    __xfp::__compute_in<__binary32>([&](const auto& __wide) { return __xfp::__map_words(__in_float, __wide); }, __x);

  if constexpr (__corrects_pairs)
  {
    const auto __correct = [](unsigned __arguments, unsigned __results) {
      constexpr auto __table = __math::__fit_v<_Kernel, _Fmt>;
      return __xfp::__correct_word<_Kernel, _Fmt>(
        __table, _Kernel::__kind == __symmetry::__none ? __arguments : __xfp::__word_abs<_Fmt>(__arguments), __results);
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

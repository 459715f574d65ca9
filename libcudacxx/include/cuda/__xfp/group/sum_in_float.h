// The sum of sum_in_double.h, at five instructions a term: one for the largest, three to round it, and one to add it.

#ifndef _XFP_GROUP_SUM_IN_FLOAT_H
#define _XFP_GROUP_SUM_IN_FLOAT_H

#include <cuda/__xfp/group/extremes.h>
#include <cuda/__xfp/group/sum_in_double.h>

namespace cuda::__xfp::__group
{
// Rounds terms below 2^(e + 1) to the grid, in two parts that each fit into a float's mantissa.
//
// The shift 1.5 * 2^(k + 23) has the last place 2^k. So term + shift, less the shift's bits, counts the term's nearest
// multiple of 2^k. That is done for a coarse k, and then for the exact rest on the grid itself. The coarse part is an
// even number of steps, so ties go the same way as in one rounding.
class __grid
{
  float __step_;
  float __fine_shift_;
  float __coarse_shift_;

  [[nodiscard]] _XFP_PACK_API static float __plus(float __shift, float __x) noexcept
  {
    return __isa::__add(__x, __shift);
  }

  [[nodiscard]] _XFP_PACK_API static float __plus(float __shift, float __x, float __y) noexcept
  {
    return __isa::__fma(__x, __y, __shift);
  }

  template <int _Np, class... _Rest>
  [[nodiscard]] _XFP_PACK_API long long __steps_of(const fp_pack<float, _Np>& __x, const _Rest&... __y) const noexcept
  {
    const float __both = __isa::__add(__coarse_shift_, __fine_shift_);
    unsigned __coarse  = 0 - _Np * __xfp::__to_bits(__coarse_shift_);
    unsigned __fine    = 0 - _Np * __xfp::__to_bits(__fine_shift_);
    _XFP_UNROLL
    for (int __i = 0; __i < _Np; ++__i)
    {
      const float __shifted = __plus(__coarse_shift_, __x[__i], __y[__i]...);
      __coarse += __xfp::__to_bits(__shifted);
      __fine += __xfp::__to_bits(__plus(__isa::__subtract(__both, __shifted), __x[__i], __y[__i]...));
    }
    return static_cast<int>(__coarse) * (1LL << __fine_bits) + static_cast<int>(__fine);
  }

public:
  static constexpr int __fine_bits = 18;

  [[nodiscard]] _XFP_PACK_API static float __shift_for(int __exponent) noexcept
  {
    using _Fmt = __binary32;
    return __xfp::__from_bits<float>(__xfp::__power_of_two_bits<_Fmt>(__exponent + _Fmt::__mantissa_bits)
                                     | _Fmt::__quiet_bit);
  }

  // The range of e in which the step is normal, and the shifts and their sum are finite.
  static constexpr int __lowest  = __binary32::__min_exponent + __grid_bits;
  static constexpr int __highest = __binary32::__max_exponent + __grid_bits - __fine_bits - __binary32::__mantissa_bits;

  unsigned long long __steps = 0; // signed, but it wraps around if the terms are too large for the grid

  _XFP_PACK_API explicit __grid(int __e) noexcept
      : __step_(__xfp::__from_bits<float>(__xfp::__power_of_two_bits<__binary32>(__e - __grid_bits)))
      , __fine_shift_(__shift_for(__e - __grid_bits))
      , __coarse_shift_(__shift_for(__e - __grid_bits + __fine_bits))
  {}

  // Adds the lanes of one pack, or the products of two.
  template <class... _Packs>
  _XFP_PACK_API void operator()(const _Packs&... __factors) noexcept
  {
    __steps += __steps_of(__xfp::__convert_pack<float>(__factors)...);
  }

  [[nodiscard]] _XFP_PACK_API float __value(long long __total) const noexcept
  {
    return __isa::__multiply(static_cast<float>(__total), __step_);
  }
};

// It is rounded up, so it is zero only if all products are, and infinite if one overflows.
struct __largest_product : __running_extreme<__extreme::__maximum, true, float>
{
  template <class _Tp, class _Up, int _Np>
  _XFP_PACK_API void operator()(const fp_pack<_Tp, _Np>& __x, const fp_pack<_Up, _Np>& __y) noexcept
  {
    const auto __left  = __xfp::__convert_pack<float>(__x);
    const auto __right = __xfp::__convert_pack<float>(__y);
    __running_extreme::operator()(fp_pack<float, _Np>(
      [&](int __i) { return __isa::__multiply_up(__isa::__abs(__left[__i]), __isa::__abs(__right[__i])); }));
  }
};

template <class _Group, class _Left, class _Right>
[[nodiscard]] _XFP_PACK_API unsigned
__own_largest_magnitude(const _Group& __threads, const _Left& __x, const _Right& __y) noexcept
{
  // The largest square is that of the largest value, which half and bf16 find two at a time. The test folds away.
  if (static_cast<const void*>(&__x) == &__y && ::cuda::std::is_same_v<_Left, _Right>)
  {
    const auto __largest = __xfp::__from_bits<float>(__group::__own_largest_magnitude(__threads, __x));
    return __xfp::__to_bits(__isa::__multiply_up(__largest, __largest));
  }
  __largest_product __best;
  __group::__for_each_pack(__threads, __best, __x, __y);
  return __xfp::__to_bits(__best.__get());
}

// Finds the largest term, and meanwhile adds on the grid of a largest term of 1.
struct __guessed_sum
{
  __running_extreme<__extreme::__maximum, true, float> __best;
  __grid __on{0};

  template <class _Pack>
  _XFP_PACK_API void operator()(const _Pack& __x) noexcept
  {
    __best(__x);
    __on(__x);
  }
};

template <class _Group, class _First, class... _Rest>
[[nodiscard]] _XFP_PACK_API float
__sum_in_float(const _Group& __threads, const _First& __first, const _Rest&... __rest) noexcept
{
  // A transform costs more than the sum, and a softmax's largest term is 1. So a guess often saves the second pass.
  constexpr bool __guesses = __is_transformed_v<_First> && sizeof...(_Rest) == 0;
  __guessed_sum __guess;
  unsigned __largest = 0;
  if constexpr (__guesses)
  {
    __group::__for_each_pack(__threads, __guess, __first);
    __largest = __xfp::__to_bits(__guess.__best.__get());
  }
  else
  {
    __largest = __group::__own_largest_magnitude(__threads, __first, __rest...);
  }
  __largest     = __group::__greatest(__threads, __largest);
  const int __e = __largest == 0 ? 0 : static_cast<int>(__largest >> __binary32::__mantissa_bits) - __binary32::__bias;
  if (__e < __grid::__lowest || __e > __grid::__highest)
  {
    __group::__release_first_buffer(__threads);
    return __group::__sum_in_double(__threads, __first, __rest...);
  }

  __grid __on(__e);
  if (__guesses && __e == 0)
  {
    __on = __guess.__on;
  }
  else
  {
    __group::__for_each_pack(__threads, __on, __first, __rest...);
  }

  // Up to 2^6 terms of a thread need fewer words between the threads.
  using _Terms            = __terms<_First>;
  constexpr bool __is_few = !_Terms::__is_shared && _Terms::__packs * _Terms::__lanes <= 1 << 6;
  return __on.__value(
    __group::__total<__is_few ? __grid_bits + 1 + 6 : 62>(__threads, static_cast<long long>(__on.__steps)));
}
} // namespace cuda::__xfp::__group

#endif // _XFP_GROUP_SUM_IN_FLOAT_H

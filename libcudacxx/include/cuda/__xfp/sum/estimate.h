// How the host, which has no directed rounding, finds the bounds of a sum: it adds in double, and bounds the error.
//
// The bound holds for any order of the additions, so -ffast-math may change that. No subnormal float and no value that
// is not finite is trusted.

#ifndef _XFP_SUM_ESTIMATE_H
#define _XFP_SUM_ESTIMATE_H

#include <cuda/__xfp/pack/convert.h>
#include <cuda/__xfp/sum/bounds.h>

namespace cuda::__xfp
{
// A grid is an exponent: every term is a multiple of 2^grid. These two stand for no terms, and for a subnormal factor.
inline constexpr int __coarsest_grid  = 2 * __binary32::__max_exponent;
inline constexpr int __untrusted_grid = -1000;

[[nodiscard]] _XFP_HOST_API constexpr int __finer(int __grid, int __other) noexcept
{
  return __other < __grid ? __other : __grid;
}

// The sums of a few products in each of _Np lanes. Compilers vectorize its loop. A weight may use _WeightBits of its
// mantissa.
template <class _Tp, class _Weight, int _Np, int _WeightBits = 0>
struct __lane_sums
{
  static constexpr int __most_terms = 256;

  double __sum[_Np]  = {};
  double __size[_Np] = {}; // the sum of the magnitudes
  int __least[_Np]   = {}; // __smallness of the least factor of type _Tp
  int __least_weight = 0;

  // Rises as a float's magnitude falls, but is 0 for zero.
  [[nodiscard]] _XFP_HOST_API static int __smallness(unsigned __bits) noexcept
  {
    return static_cast<int>((0 - __bits) & __binary32::__magnitude_mask);
  }

  _XFP_HOST_API void __add(const fp_pack<_Tp, _Np>& __x, _Weight __weight) noexcept
  {
    const auto __floats   = __lane_array<float, _Np>::__unpack(__xfp::__convert_pack<float>(__x));
    const float __factor  = __xfp::__convert<float>(__weight);
    const int __of_weight = __smallness(__xfp::__to_bits(__factor));
    __least_weight        = __of_weight > __least_weight ? __of_weight : __least_weight;
    for (int __i = 0; __i < _Np; ++__i)
    {
      const double __term = static_cast<double>(__xfp::__from_bits<float>(__floats.__lanes[__i])) * __factor;
      const int __small   = __smallness(__floats.__lanes[__i]);
      __sum[__i] += __term;
      __size[__i] += __xfp::__from_bits<double>(__xfp::__magnitude(__term));
      __least[__i] = __small > __least[__i] ? __small : __least[__i];
    }
  }

  [[nodiscard]] _XFP_HOST_API int __grid(int __lane) const noexcept
  {
    constexpr int __offset   = 2 * __binary32::__bias + __format_of_t<_Tp>::__mantissa_bits + _WeightBits;
    const int __field        = __field_of(__least[__lane]);
    const int __weight_field = __field_of(__least_weight);
    const int __of_nonzeros =
      __field == 0 || __weight_field == 0 ? __untrusted_grid : __field + __weight_field - __offset;
    return __least[__lane] == 0 || __least_weight == 0 ? __coarsest_grid : __of_nonzeros;
  }

  [[nodiscard]] _XFP_HOST_API static int __field_of(int __of_magnitude) noexcept
  {
    return (-__of_magnitude & int{__binary32::__magnitude_mask}) >> __binary32::__mantissa_bits;
  }
};

// Rounds __sums + __more in all lanes at once, if none of them was rounded before, and all lie in float's normal range.
template <class _Sums, class _Tp, int _Np>
[[nodiscard]] _XFP_HOST_API bool __round_exact_sums(const _Sums& __sums,
                                                    const __lane_sums<_Tp, float, _Np>& __more,
                                                    fp_pack<_Tp, _Np>& __results) noexcept
{
  // For a narrower type the double is first rounded to odd at float's precision, which makes rounding twice harmless.
  constexpr int __cut    = sizeof(_Tp) < sizeof(float) ? __binary64::__mantissa_bits - __binary32::__mantissa_bits : 0;
  constexpr auto __below = (1ULL << __cut) - 1;

  __lane_array<float, _Np> __floats;
  int __are_exact = 1;
  for (int __i = 0; __i < _Np; ++__i)
  {
    const int __grid  = __xfp::__finer(__sums.__grid(__i), __more.__grid(__i));
    const auto __size = __xfp::__to_bits(__sums.__size[__i] + __more.__size[__i]) >> __binary64::__mantissa_bits;
    __are_exact &= static_cast<int>(__grid > -__binary32::__bias)
                   & static_cast<int>(static_cast<int>(__size) - __binary64::__bias
                                      < __xfp::__finer(__grid + 52, __binary32::__bias));
    const auto __bits     = __xfp::__to_bits(__sums.__sum[__i] + __more.__sum[__i]);
    const auto __odd      = (__bits | ((__bits & __below) + __below)) & ~__below;
    const unsigned __near = __xfp::__to_bits(static_cast<float>(__xfp::__from_bits<double>(__odd)));
    __floats.__lanes[__i] = __near == __binary32::__sign_mask ? 0 : __near;
  }
  __results = __xfp::__convert_pack<_Tp>(__floats.__repack());
  return __are_exact != 0;
}

class __sum_estimate
{
public:
  template <class _Sums>
  _XFP_HOST_API void __add(const _Sums& __sums, int __lane) noexcept
  {
    __sum_ += __sums.__sum[__lane];
    __size_ += __sums.__size[__lane];
    __error_ += __sums.__size[__lane] * __sums.__most_terms + __xfp::__from_bits<double>(__xfp::__magnitude(__sum_));
    __grid_ = __xfp::__finer(__grid_, __sums.__grid(__lane));
  }

  _XFP_HOST_API void __add(const __sum_estimate& __other) noexcept
  {
    __sum_ += __other.__sum_;
    __size_ += __other.__size_;
    __error_ += __other.__error_ + __xfp::__from_bits<double>(__xfp::__magnitude(__sum_));
    __grid_ = __xfp::__finer(__grid_, __other.__grid_);
  }

  // Returns false if there are no bounds to be had.
  [[nodiscard]] _XFP_HOST_API bool __find_bounds(__sum_bounds& __bounds) const noexcept
  {
    const auto __size_bits = __xfp::__to_bits(__xfp::__opaque(__size_));
    if (__grid_ == __untrusted_grid
        || __xfp::__opaque(static_cast<unsigned>(__size_bits >> 32)) >= __binary64::__infinity >> 32)
    {
      return false;
    }
    // Every partial sum is a multiple of 2^grid. Below 2^(grid + 53), none was rounded.
    const bool __is_exact = __size_bits < __xfp::__power_of_two_bits<__binary64>(__grid_ + 52);
    const double __radius = __is_exact ? 0 : __error_ * 0x1p-51;
    const double __high   = __sum_ + __radius;
    __bounds = {__sum_ - __radius, __xfp::__from_bits<double>(__xfp::__is_zero(__high) ? 0 : __xfp::__to_bits(__high))};
    return true;
  }

private:
  double __sum_   = 0;
  double __size_  = 0;
  double __error_ = 0; // the magnitudes of all partial sums add up to less, and each is off by 2^-53 of its own
  int __grid_     = __coarsest_grid;
};
} // namespace cuda::__xfp

#endif // _XFP_SUM_ESTIMATE_H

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
// The sums of a few products in each of _Np lanes. Compilers vectorize its loop.
template <class _Tp, class _Weight, int _Np>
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
};

class __sum_estimate
{
public:
  // _WeightBits is the number of mantissa bits that a weight may use.
  template <int _WeightBits, class _Tp, class _Weight, int _Np>
  _XFP_HOST_API void __add(const __lane_sums<_Tp, _Weight, _Np>& __sums, int __lane) noexcept
  {
    __sum_ += __sums.__sum[__lane];
    __size_ += __sums.__size[__lane];
    __error_ += __sums.__size[__lane] * __sums.__most_terms + __xfp::__from_bits<double>(__xfp::__magnitude(__sum_));
    if (__sums.__least[__lane] != 0 && __sums.__least_weight != 0)
    {
      const int __field        = __field_of(__sums.__least[__lane]);
      const int __weight_field = __field_of(__sums.__least_weight);
      const int __grid =
        __field + __weight_field - 2 * __binary32::__bias - __format_of_t<_Tp>::__mantissa_bits - _WeightBits;
      __grid_ = __grid < __grid_ ? __grid : __grid_;
      __has_subnormal_ |= __field == 0 || __weight_field == 0;
    }
  }

  _XFP_HOST_API void __add(const __sum_estimate& __other) noexcept
  {
    __sum_ += __other.__sum_;
    __size_ += __other.__size_;
    __error_ += __other.__error_ + __xfp::__from_bits<double>(__xfp::__magnitude(__sum_));
    __grid_ = __other.__grid_ < __grid_ ? __other.__grid_ : __grid_;
    __has_subnormal_ |= __other.__has_subnormal_;
  }

  // Returns false if there are no bounds to be had.
  [[nodiscard]] _XFP_HOST_API bool __find_bounds(__sum_bounds& __bounds) const noexcept
  {
    const auto __size_bits = __xfp::__to_bits(__xfp::__opaque(__size_));
    if (__has_subnormal_ || __xfp::__opaque(static_cast<unsigned>(__size_bits >> 32)) >= __binary64::__infinity >> 32)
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
  [[nodiscard]] _XFP_HOST_API static int __field_of(int __smallness) noexcept
  {
    return (-__smallness & int{__binary32::__magnitude_mask}) >> __binary32::__mantissa_bits;
  }

  double __sum_         = 0;
  double __size_        = 0;
  double __error_       = 0; // the magnitudes of all partial sums add up to less, and each is off by 2^-53 of its own
  int __grid_           = 2 * __binary32::__max_exponent;
  bool __has_subnormal_ = false;
};
} // namespace cuda::__xfp

#endif // _XFP_SUM_ESTIMATE_H

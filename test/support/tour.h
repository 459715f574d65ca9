// Uses each area of xfp once, for the tests that vary how it is included, compiled or linked. It needs no host header.

#ifndef XFP_TOUR_H
#define XFP_TOUR_H

#include <cuda/atomic>
#include <cuda/floating_point>
#include <cuda/std/atomic>
#include <cuda/std/cmath>
#include <cuda/std/complex>
#include <cuda/std/limits>
#include <cuda/std/type_traits>

#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_fp8.h>

#if defined(__CUDACC__)
#  define TOUR_FUNC __host__ __device__
#else
#  define TOUR_FUNC
#endif

namespace tour
{
static_assert(cuda::std::numeric_limits<__nv_fp8_e4m3>::max_exponent == 9, "stock has 8");

template <class T>
TOUR_FUNC bool equals(T x, float expected)
{
  return cuda::fp_cast<float>(x) == expected;
}

// `one` is a parameter so that the compiler cannot fold the calls away. Stock libcu++ fails most of these.
template <class T>
TOUR_FUNC bool visit(float one)
{
  static_assert(cuda::std::is_floating_point_v<T> && cuda::std::numeric_limits<T>::is_specialized);
  const T x         = cuda::fp_cast<T>(one);
  const T minus_two = cuda::fp_cast<T>(-2 * one);

  cuda::std::atomic<T> atomic{minus_two};
  atomic.fetch_max(cuda::fp_cast<T>(-one));

  const cuda::std::complex<T> z{x, x};
  const float epsilon = cuda::fp_cast<float>(cuda::std::numeric_limits<T>::epsilon());

  return equals(atomic.load(), -1) && equals(cuda::std::exp2(minus_two), 0.25f)
         && equals(cuda::std::nextafter(x, cuda::std::fabs(minus_two)), 1 + epsilon) && equals((z * z).imag(), 2)
         && equals(cuda::std::sqrt(z * z).real(), 1);
}

TOUR_FUNC inline bool visit_all(float one)
{
  return visit<__half>(one) && visit<__nv_bfloat16>(one) && visit<__nv_fp8_e4m3>(one) && visit<cuda::float16>(one);
}
} // namespace tour

#endif // XFP_TOUR_H

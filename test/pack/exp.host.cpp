// The packed exp rounds every half and bf16 correctly, wherever the GPU's estimate falls within its bound of 2 ulp.

inline int estimate_error = 0;
#define _XFP_ESTIMATE_ERROR() estimate_error

#include <cuda/fp_pack>

#include "reference.h"

// The scalar exp is a different algorithm for half, and math/ checks it against MPFR.
template <class T>
void check()
{
  for (unsigned i = 0; i < 1 << 16; ++i)
  {
    estimate_error   = 0;
    const T x        = test::from_bits<T>(i);
    const T expected = cuda::std::exp(x);
    for (estimate_error = -2; estimate_error <= 2; ++estimate_error)
    {
      CHECK_AT(i, test::bits(cuda::__xfp::__exp_pack(cuda::fp_pack<T, 1>(x))[0]) == test::bits(expected));
    }
  }
}

int main()
{
  check<__half>();
  check<__nv_bfloat16>();
}

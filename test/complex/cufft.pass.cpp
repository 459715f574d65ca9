// An array of complex<__half> or complex<__nv_bfloat16> goes to cuFFT as it is.
//
// REQUIRES: nvcc && cufft
// LIBS: -lcufft
// NO-TIDY: the linters' toolkit has no cuFFT

#include "complex_cases.h"
#include <cufftXt.h>

template <class T>
void check_tone(cudaDataType type)
{
  long long points    = 64;
  constexpr int bin   = 5;
  const auto strength = test::complex<double>(0.5, -0.25);

  test::buffer<test::complex<T>> data(points);
  for (int i = 0; i < points; ++i)
  {
    data[i] = strength * cuda::std::polar(1.0, 2 * M_PI * bin * i / 64);
  }

  cufftHandle plan      = 0;
  std::size_t workspace = 0;
  CHECK(cufftCreate(&plan) == CUFFT_SUCCESS);
  CHECK(cufftXtMakePlanMany(plan, 1, &points, nullptr, 1, 1, type, nullptr, 1, 1, type, 1, &workspace, type)
        == CUFFT_SUCCESS);
  CHECK(cufftXtExec(plan, data.data(), data.data(), CUFFT_FORWARD) == CUFFT_SUCCESS);
  test::finish_kernel();
  CHECK(cufftDestroy(plan) == CUFFT_SUCCESS);

  for (int k = 0; k < points; ++k)
  {
    CHECK_AT(k, abs(data[k] - strength * (k == bin ? 64.0 : 0.0)) < 1);
  }
}

int main()
{
  if (test::has_device())
  {
    check_tone<__half>(CUDA_C_16F);
    int major = 0;
    CHECK_CUDA(cudaDeviceGetAttribute(&major, cudaDevAttrComputeCapabilityMajor, 0));
    if (major >= 8) // cuFFT has no bf16 before
    {
      check_tone<__nv_bfloat16>(CUDA_C_16BF);
    }
  }
}

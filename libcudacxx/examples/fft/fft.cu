// A radix-2 FFT, written once for float, the toolkit's types and the portable ones.

#include <cuda/floating_point>
#include <cuda/std/complex>
#include <cuda/std/limits>
#include <cuda/std/numbers>

#include <cmath>
#include <utility>

#include "example.h"

using cuda::std::complex;

constexpr int stages = 8;
constexpr int points = 1 << stages;
constexpr double pi  = cuda::std::numbers::pi;

// One of a stage's points / 2 butterflies, in Stockham's order, which needs no bit reversal. Each stage halves its
// results, so that they stay in range: the transform comes out divided by the number of points.
template <class T>
__host__ __device__ void butterfly(const complex<T>* input, complex<T>* output, int span, int index)
{
  const int offset         = index % span;
  const complex<T> twiddle = complex<T>(cuda::std::polar(0.5, -pi * offset / span));
  const complex<T> even    = input[index] * T(0.5F);
  const complex<T> odd     = input[index + points / 2] * twiddle;

  output[2 * index - offset]        = even + odd;
  output[2 * index - offset + span] = even - odd;
}

template <class T>
__global__ void stage(const complex<T>* input, complex<T>* output, int span)
{
  butterfly(input, output, span, threadIdx.x);
}

// Overwrites both arrays, and returns the one that holds the result.
template <class T>
const complex<T>* fft(complex<T>* input, complex<T>* scratch)
{
  for (int span = 1; span < points; span *= 2)
  {
    if (example::has_gpu())
    {
      stage<<<1, points / 2>>>(input, scratch, span);
      example::wait_for_gpu();
    }
    else
    {
      for (int index = 0; index < points / 2; ++index)
      {
        butterfly(input, scratch, span, index);
      }
    }
    std::swap(input, scratch);
  }
  return input;
}

template <class T>
void demonstrate(const char* name)
{
  const auto signal  = example::shared_array<complex<T>>(points);
  const auto scratch = example::shared_array<complex<T>>(points);
  complex<double> exact[points];
  for (int i = 0; i < points; ++i)
  {
    signal[i] = complex<T>(cuda::std::polar(200.0, 2 * pi * 19 * i / points) + cuda::std::polar(100.0, 0.1 * i * i));
    for (int k = 0; k < points; ++k)
    {
      exact[k] += complex<double>(signal[i]) * cuda::std::polar(1.0 / points, -2 * pi * (i * k % points) / points);
    }
  }

  const complex<T>* spectrum = fft(signal.get(), scratch.get());
  double error               = 0;
  double power               = 0;
  for (int k = 0; k < points; ++k)
  {
    error += norm(complex<double>(spectrum[k]) - exact[k]);
    power += norm(exact[k]);
  }

  // The stages' roundings are independent, and each is well below epsilon.
  const double relative = std::sqrt(error / power);
  const auto epsilon    = cuda::fp_cast<double>(cuda::std::numeric_limits<T>::epsilon());
  example::require(relative < epsilon * std::sqrt(stages) / 2, "the spectrum is wrong");
  std::printf("FFT in %s: correct, relative error %.1e\n", name, relative);
}

int main()
{
  demonstrate<float>("float");
  demonstrate<__half>("__half");
  demonstrate<__nv_bfloat16>("__nv_bfloat16");
  demonstrate<cuda::float16>("float16");
  demonstrate<cuda::float8_e4m3>("float8_e4m3");
  if (!example::has_gpu())
  {
    std::puts("No GPU: the device half did not run.");
  }
}

// HistogramEven puts every value of a small type into the bin that exact arithmetic gives.
// REQUIRES: nvcc

#include <cub/device/device_histogram.cuh>

#include <cuda/floating_point>

#include <algorithm>
#include <cmath>
#include <vector>

#include "portable.h"

// By bisection over the edges, each multiplied by the number of bins. For the levels below, that is exact in double.
int exact_bin(double x, double lower, double upper, int bins)
{
  int first = 0;
  for (int end = bins; end - first > 1;)
  {
    const int middle                                                     = (first + end) / 2;
    (x * bins >= lower * (bins - middle) + upper * middle ? first : end) = middle;
  }
  return first;
}

template <class T, class Level>
void check(Level lower, Level upper, int bins)
{
  constexpr int size = 1 << 16;
  const test::buffer<T> samples(size);
  std::vector<int> expected(bins + 1); // the last is past the end

  using term = cuda::std::__xfp_histogram_type_t<Level, T>;
  for (int i = 0; i < size; ++i)
  {
    samples[i]     = test::from_bits<T>(i);
    const double x = test::value(samples[i]);
    if (x >= test::value(lower) && x < test::value(upper))
    {
      const int bin = exact_bin(x, test::value(lower), test::value(upper), bins);
      ++expected[bin];

      // CUB's expression, which has no host version.
      CHECK_AT(i, (term(samples[i]) - term(lower)) * term(bins) / (term(upper) - term(lower)) == bin);
    }
  }

  if (test::has_device())
  {
    const test::buffer<char> storage(1 << 26);
    const test::buffer<int> counts(bins + 1);
    std::size_t bytes = storage.size();
    CHECK_CUDA(cub::DeviceHistogram::HistogramEven(
      storage.data(), bytes, samples.data(), counts.data(), bins + 1, lower, upper, size));
    test::finish_kernel();
    CHECK(std::equal(expected.begin(), expected.end(), counts.data()));
  }
}

template <class T, class Level>
void check_ranges()
{
  const auto level = [](double x) { return test::nearest<Level>(x); };
  check<T>(level(-1), level(1), 10);
  check<T>(level(-1), level(0), 7);
  check<T>(level(0), level(49), 49);
  check<T>(level(-10.5), level(11), 3001);
  check<T>(level(-0.001), level(7.1), 1000);
  check<T>(level(0), level(0x1p-20), 5);

  const double largest = test::value(test::from_bits<T>(test::spec<T>::get().max_bits));
  check<T>(level(-largest), level(largest), 100);
}

int main()
{
  check_ranges<cuda::float16, cuda::float16>();
  check_ranges<__nv_bfloat16, float>();
  check_ranges<__nv_fp8_e4m3, float>();
}

// Thrust's and cuda::std's code that meets an index, a count or a range which the element's type cannot hold.

#define CCCL_IGNORE_DEPRECATED_API // CUB's counting iterator
#if !defined(__CUDACC__)
#  define THRUST_DEVICE_SYSTEM THRUST_DEVICE_SYSTEM_CPP
#endif

#include <thrust/execution_policy.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/random.h>
#include <thrust/sequence.h>

#include <cuda/floating_point>
#include <cuda/std/chrono>
#include <cuda/std/complex>

#include <sstream>
#include <vector>

#include "portable.h"

#if _XFP_BASE_AT_LEAST(3, 1)
#  include <cuda/std/__random/generate_canonical.h>
#elif !_XFP_BASE_AT_LEAST(3, 0) && TEST_HAS_CUDA
#  include <cub/iterator/counting_input_iterator.cuh>
#endif

using cuda::bfloat16;
using cuda::float16;

constexpr int size = 70000; // more than half's largest value

template <class T>
void check_sequence()
{
  const test::buffer<T> values(size);
  const auto fill_and_check = [&](auto policy, double first) {
    thrust::sequence(policy, values.data(), values.data() + size, test::nearest<T>(first), test::nearest<T>(0x1p-9));
    for (int i = 0; i < size; ++i)
    {
      CHECK_AT(i, test::same(values[i], test::nearest<T>(first + i * 0x1p-9)));
    }
  };
  fill_and_check(thrust::host, 0);
  if (test::has_device())
  {
    fill_and_check(thrust::device, -3);
  }
}

void check_other_sequences()
{
  // 257 is a tie in bf16, and only the tiny first term breaks it.
  std::vector<bfloat16> values(258);
  thrust::sequence(values.begin(), values.end(), bfloat16(0x1p-100));
  CHECK(values[257] == 258.0F);

  // Older versions of Thrust cannot tabulate any complex numbers on the host.
#if _XFP_BASE_AT_LEAST(3, 1)
  using complex = cuda::std::complex<float16>;
  std::vector<complex> points(size);
  thrust::sequence(points.begin(), points.end(), complex(1, 0), complex(0x1p-9, -0x1p-8));
  CHECK(points[65536] == complex(129, -256));
#endif
}

struct counting
{
  TEST_FUNC void operator()() const
  {
    const auto first = thrust::make_counting_iterator(float16(-2048));
    CHECK(first[2049] == 1.0F && (first + size) - first == size && *(first + 5049) == 3000.0F);
    CHECK(thrust::make_counting_iterator(float16(10)) - first == 2058 && (first + 1).base() == -2047.0F);
    auto last = first + 4096;
    ++last;
    CHECK(last != first + 4096 && last[1] == 2050.0F && first < last && *decltype(last)() == 0);
#if _XFP_BASE_AT_LEAST(3, 1)
    CHECK(thrust::make_counting_iterator(float16(0), float16(0x1p-9))[65536] == 128.0F);
    CHECK(thrust::make_counting_iterator(0.0F, float16(0x1p-9))[65537] == 128 + 0x1p-9F);
    CHECK(thrust::make_counting_iterator<3>(float16(-2048))[683] == 1.0F);
#elif !_XFP_BASE_AT_LEAST(3, 0) && TEST_HAS_CUDA
    CHECK(cub::CountingInputIterator<float16>(-2048)[2049] == 1.0F);
#endif
  }
};

// The bounds are five standard errors.
template <class T>
struct distributions
{
  TEST_FUNC void operator()() const
  {
    constexpr int draws = 10000;
    thrust::minstd_rand engine;
    thrust::uniform_real_distribution<T> uniform;
    int below_quarter = 0;
    for (int i = 0; i < draws; ++i)
    {
      const double x = test::value(uniform(engine));
      CHECK_AT(i, x >= 0 && x < 1);
      below_quarter += x < 0.25;
    }
    CHECK(below_quarter > 2283 && below_quarter < 2717);

    // A range of two values, of which the end is neither.
    const T start = test::nearest<T>(-4);
    const T end   = test::from_bits<T>(test::bits(start) - 2);
    int at_start  = 0;
    for (int i = 0; i < draws; ++i)
    {
      const T x = uniform(engine, {start, end});
      CHECK_AT(i, test::bits(start) - test::bits(x) < 2);
      at_start += test::same(x, start);
    }
    CHECK(at_start > 4750 && at_start < 5250);
  }
};

// An engine whose every result is its largest, which float rounds up to the end of the range.
struct saturated_engine
{
  using result_type                = unsigned;
  static constexpr result_type min = 0;
  static constexpr result_type max = 0xffffffff;

  TEST_FUNC result_type operator()() const
  {
    return max;
  }
};

template <class T>
void check_distributions()
{
  test::run(distributions<T>{});

  const T one = test::nearest<T>(1);
  saturated_engine saturated;
  CHECK(test::bits(thrust::uniform_real_distribution<T>()(saturated)) == test::bits(one) - 1);

  thrust::minstd_rand engine;
  thrust::minstd_rand twin;
  thrust::normal_distribution<T> normal(one, test::nearest<T>(2));
  thrust::normal_distribution<float> wide(1, 2);
  for (int i = 0; i < 1000; ++i)
  {
    CHECK_AT(i, test::same(normal(engine), test::nearest<T>(wide(twin))));
  }
  CHECK(test::value(normal.mean()) == 1 && test::value(normal.stddev()) == 2);
  CHECK(test::bits(normal.max()) == test::spec<T>::get().max_bits);

  std::stringstream text;
  const thrust::uniform_real_distribution<T> written(one, test::nearest<T>(3));
  thrust::uniform_real_distribution<T> read;
  CHECK(read != written);
  text << written;
  text >> read;
  CHECK(read == written && test::value(read.a()) == 1 && test::value(read.max()) == 3);
}

#if _XFP_BASE_AT_LEAST(3, 1)
// An engine that counts through its range in even steps.
struct ramp_engine
{
  using result_type = unsigned;
  unsigned next     = 0;

  TEST_FUNC static constexpr unsigned min()
  {
    return 0;
  }

  TEST_FUNC static constexpr unsigned max()
  {
    return 0xffffffff;
  }

  TEST_FUNC unsigned operator()()
  {
    return (next += 1U << 21) - 1;
  }
};
#endif

struct canonical_and_durations
{
  TEST_FUNC void operator()() const
  {
#if _XFP_BASE_AT_LEAST(3, 1)
    ramp_engine engine;
    for (int i = 0; i < 2048; ++i)
    {
      CHECK_AT(i, cuda::std::generate_canonical<float16, 11>(engine) == i / 2048.0);
    }
    CHECK(cuda::std::generate_canonical<double, 32>(engine) == 0x1p-11 - 0x1p-32);
#endif

    namespace chrono   = cuda::std::chrono;
    using half_seconds = chrono::duration<float16>;
    CHECK(chrono::duration_cast<half_seconds>(chrono::microseconds(500000)).count() == 0.5);
    CHECK(chrono::duration_cast<chrono::microseconds>(half_seconds(float16(0.25))).count() == 250000);
    CHECK(chrono::duration<float16, cuda::std::micro>(half_seconds(float16(0x1p-10))).count() == 976.5);
  }
};

int main()
{
  test::types<float16, __nv_bfloat16, cuda::float8_e4m3>::each([](auto type) {
    check_sequence<typename decltype(type)::type>();
    check_distributions<typename decltype(type)::type>();
  });
  check_other_sequences();
  test::run(counting{});
  test::run(canonical_and_durations{});
}

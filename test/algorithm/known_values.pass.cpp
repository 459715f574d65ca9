// Results worked out by hand, in a type of the user's own too. They hold under the compilers' fast-math options.
// NVCC-FLAGS: --use_fast_math -Xcompiler=-ffast-math
// CXX-FLAGS: -O2 -ffast-math -Wno-nan-infinity-disabled

#include "support/trial.h"

struct own_half
{
  unsigned short bits;
};

template <>
struct cuda::fp_adopt<own_half>
{
  using as = __half;
};

// The terms are the bits of floats. They are reduced as a row, as the columns of a matrix, and as its rows.
template <class Operation, class... Stream>
void check(std::initializer_list<unsigned> terms, Operation op, unsigned expected, Stream... stream)
{
  constexpr std::size_t copies = 4;
  const std::size_t count      = terms.size();
  const test::buffer<float> values(count * copies);
  const test::buffer<float> results(copies);
  for (const bool by_rows : {false, true})
  {
    for (std::size_t i = 0; i < values.size(); ++i)
    {
      std::memcpy(&values[i], terms.begin() + (by_rows ? i % count : i / copies), sizeof(float));
    }
    std::memset(results.data(), 0x55, copies * sizeof(float));
    by_rows ? cuda::reduce_along<1>(stream..., strided(values.data(), copies, count, count, 1), line(results), op)
            : cuda::reduce_along<0>(stream..., strided(values.data(), count, copies, copies, 1), line(results), op);
    finish();
    CHECK_AT(expected,
             std::all_of(results.data(), results.data() + copies, [&](float x) { return test::bits(x) == expected; }));
  }
}

constexpr unsigned minus        = 0x80000000;
constexpr unsigned one          = 0x3f800000;
constexpr unsigned half_ulp     = 0x33800000; // of one
constexpr unsigned largest      = 0x7f7fffff;
constexpr unsigned infinity     = 0x7f800000;
constexpr unsigned not_a_number = 0x7fffffff;

int main()
{
  using namespace cuda::fp_op;

  on_each_side([](auto... stream) {
    check({largest, largest, 1, minus | largest, minus | largest}, sum, 1, stream...);
    check({largest, largest, minus | largest}, sum, largest, stream...);
    check({largest, 0x73000000}, sum, infinity, stream...); // a tie, which goes to even
    check({largest, 0x73000000, minus | 1}, sum, largest, stream...);
    check({one, half_ulp}, sum, one, stream...);
    check({one, half_ulp, 1}, sum, one + 1, stream...);
    check({1, 2, 0x7fffff}, sum, 0x800002, stream...);
    check({minus, minus}, sum, 0, stream...);
    check({one, minus | one}, sum, 0, stream...);
    check({minus | infinity, largest}, sum, minus | infinity, stream...);
    check({minus | infinity, infinity}, sum, not_a_number, stream...);
    check({one, 0xffc00001}, sum, not_a_number, stream...);
    check({largest, largest, largest}, mean, largest, stream...);
    check({one, 0, 0}, mean, 0x3eaaaaab, stream...);
    check({9, 0, 0, 0, 0, 0}, mean, 2, stream...); // 1.5 subnormal steps
    check({minus | 1, 0, 0}, mean, minus, stream...);
    check({infinity, one, one}, mean, infinity, stream...);
    check({minus, 0, minus | 1}, cuda::fp_op::max, 0, stream...);
    check({0, minus, 1}, cuda::fp_op::min, minus, stream...);
    check({1, 2}, cuda::fp_op::max, 2, stream...);
    check({infinity, 0xffc00001}, cuda::fp_op::max, not_a_number, stream...);
  });

  // 2048 + 1 + 1 is 2050, though a half cannot count from 2048 to 2049.
  own_half terms[] = {{0x6800}, {0x3c00}, {0x3c00}};
  own_half total{};
  cuda::reduce_along<0>(cuda::std::mdspan(terms), cuda::std::mdspan(&total), sum);
  CHECK(total.bits == 0x6801);
}

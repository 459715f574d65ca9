// fp_cast of a pack gives each lane the bits of the scalar fp_cast on the host, NaNs included: every pair of formats
// and every policy, with every narrow value in every lane. Without a GPU, the packed software still runs, on the host.

#include <cuda/fp_pack>

#include "reference.h"

namespace xfp = cuda::__xfp;
using cuda::fp_overflow;

constexpr int lanes = 8;

template <class T>
constexpr unsigned source_count = sizeof(T) == 4 ? 1 << 18 : test::spec<T>::get().count();

// The floats are the ties of half and of every coarser format, with their neighbours.
template <class T>
TEST_FUNC T source(unsigned index)
{
  const unsigned low[] = {0, 1, 0xffff, (index * 0x1000 / 4 & 0xf000) + index / 64 % 3 - 1};
  return cuda::std::bit_cast<T>(
    static_cast<xfp::__bits_of_t<T>>(sizeof(T) == 4 ? (index / 4 << 16) + (low[index % 4] & 0xffff) : index));
}

// Each lane visits every source, beside ever different neighbours.
template <class T>
TEST_FUNC unsigned source_index(unsigned long long pack, int lane)
{
  return (pack * (2 * lane * 0x3d5 + 1) + lane * 0x1235) % source_count<T>;
}

template <class T, int N>
TEST_FUNC unsigned lane_bits(const cuda::fp_pack<T, N>& pack, int lane)
{
  return xfp::__to_bits(pack[lane]);
}

template <class To, fp_overflow Policy, class From>
struct on_device
{
  const unsigned* expected;

  TEST_FUNC void operator()(unsigned long long i) const
  {
    const cuda::fp_pack<From, lanes> x([&](int lane) { return source<From>(source_index<From>(i, lane)); });
    const auto result = cuda::fp_cast<To, Policy>(x);
    bool same         = xfp::__to_bits(cuda::fp_cast<To, Policy>(x[0])) == expected[i];
    for (int lane = 0; lane < lanes; ++lane)
    {
      same &= lane_bits(result, lane) == expected[source_index<From>(i, lane)];
    }
    CHECK_AT(i, same);
  }
};

// A GPU has time for all floats, against its own scalar fp_cast.
template <class To, fp_overflow Policy>
struct every_float
{
  TEST_FUNC void operator()(unsigned long long i) const
  {
    const auto value  = [&](int lane) { return xfp::__from_bits<float>(4 * i + lane); };
    const auto result = cuda::fp_cast<To, Policy>(cuda::fp_pack<float, 4>(value));
    for (int lane = 0; lane < test::opaque(4); ++lane)
    {
      CHECK_AT(4 * i + lane, lane_bits(result, lane) == xfp::__to_bits(cuda::fp_cast<To, Policy>(value(lane))));
    }
  }
};

// On the host fp_cast takes another route, so this calls the steps that a GPU takes.
template <class To, fp_overflow Policy, class From>
void check_software(const unsigned* expected)
{
  using Target     = xfp::__format_of_t<To>;
  using Source     = xfp::__format_of_t<From>;
  const auto check = [&](auto convert) {
    for (unsigned i = 0; i < source_count<From>; i += sizeof(From) == 1 ? 1 : 4)
    {
      const auto index  = [&](int lane) { return sizeof(From) == 1 ? source_index<From>(i, lane) : i + lane; };
      const auto result = convert(xfp::__quad<Source>([&](int lane) { return source<From>(index(lane)); }));
      for (int lane = 0; lane < 4; ++lane)
      {
        CHECK_AT(index(lane), lane_bits(result, lane) == expected[index(lane)]);
      }
    }
  };
  check(xfp::__convert_quad<Target, Policy, Source>);
  if constexpr (sizeof(To) == 1 && Target::__has_sign && sizeof(From) > 1 && xfp::__can_round_in_v<Source, Target>)
  {
    check(xfp::__narrow_in_software<Target, Policy, Source>);
  }
  if constexpr (Target::__width < 8 && sizeof(From) == 4)
  {
    check([](const xfp::__quad<Source>& x) {
      return xfp::__narrow_in_software<Target, Policy, xfp::__bfloat16>(xfp::__narrow_to_odd_bfloat16<Source>(x));
    });
  }
  if constexpr (sizeof(To) == 2 && sizeof(From) == 1 && Source::__has_sign && !Source::__has_infinity)
  {
    check(xfp::__widen_in_software<Target, Source>);
  }
}

template <class To, fp_overflow Policy, class From>
void check_policy()
{
  const test::buffer<unsigned> expected(source_count<From>);
  for (unsigned i = 0; i < source_count<From>; ++i)
  {
    expected[i] = xfp::__to_bits(cuda::fp_cast<To, Policy>(source<From>(i)));
  }
#if !defined(__CUDA_ARCH__)
  check_software<To, Policy, From>(expected.data());
#endif
  test::for_each_on_device(source_count<From>, on_device<To, Policy, From>{expected.data()});
  if constexpr (sizeof(From) == 4 && sizeof(To) < 4)
  {
    test::for_each_on_device(1ULL << 30, every_float<To, Policy>{});
  }
}

static_assert(cuda::fp_cast<float>(cuda::fp_cast<__nv_fp8_e4m3>(cuda::fp_pack<float, 2>{5, -1000}))[1] == -448);

int main()
{
  using all = test::toolkit_types::with<float>;
  all::each([](auto to) {
    all::each([](auto from) {
      using To                      = typename decltype(to)::type;
      using From                    = typename decltype(from)::type;
      constexpr test::format format = test::spec<To>::get();
      check_policy<To, fp_overflow::standard, From>();
      if constexpr (format.has_nan()) // the third policy equals one of the other two
      {
        check_policy<To, format.has_infinity ? fp_overflow::saturate : fp_overflow::nonfinite, From>();
      }
    });
  });
}

// fp_cast of a pack gives each lane the bits of the scalar fp_cast on the host, NaNs included: every pair of formats
// and every policy, with every narrow value in every lane. The models check each target's route against the reference.
// MODELS: 61 80 90 100

#include <cuda/fp_pack>

#include <vector>

#include "reference.h"

using cuda::fp_overflow;

using word = unsigned long long;

constexpr int lanes = 8;

// Only the conversion itself is compiled for each pair of formats. The rest works on bits.
template <class To, fp_overflow Policy, class From>
struct conversion
{
  const void* sources;
  void* results;
  To* first_lanes;

  TEST_FUNC void operator()(unsigned long long i) const
  {
    const auto x                                       = static_cast<const cuda::fp_pack<From, lanes>*>(sources)[i];
    static_cast<cuda::fp_pack<To, lanes>*>(results)[i] = cuda::fp_cast<To, Policy>(x);
    first_lanes[i]                                     = cuda::fp_cast<To, Policy>(x[0]);
  }
};

// Dense lanes of any format. Pack i has source i in its first lane.
class packs
{
public:
  packs(test::format format, unsigned count)
      : width_(format.exponent_bits + format.mantissa_bits + (format.has_sign ? 1 : 0))
      , bytes_(std::size_t{count} * width_ * lanes / 8 + sizeof(word))
  {}

  void* data() const
  {
    return bytes_.data();
  }

  unsigned get(unsigned pack, int lane) const
  {
    const unsigned bit = (pack * lanes + lane) * width_;
    return load(bit) >> bit % 8 & ((word{1} << width_) - 1);
  }

  // The lane must be zero.
  void set(unsigned pack, int lane, word value) const
  {
    const unsigned bit = (pack * lanes + lane) * width_;
    const word bits    = load(bit) | value << bit % 8;
    std::memcpy(&bytes_[bit / 8], &bits, sizeof bits);
  }

private:
  word load(unsigned bit) const
  {
    word bits = 0;
    std::memcpy(&bits, &bytes_[bit / 8], sizeof bits);
    return bits;
  }

  int width_;
  test::buffer<unsigned char> bytes_;
};

// The index-th source. The floats are the ties of half and of every coarser format, with their neighbours.
unsigned source_bits(unsigned count, unsigned index)
{
  const unsigned low[] = {0, 1, 0xffff, (index * 0x1000 / 4 & 0xf000) + index / 64 % 3 - 1};
  return count > 0x10000 ? (index / 4 << 16) + (low[index % 4] & 0xffff) : index;
}

// Each lane visits every source, beside ever different neighbours. count is a power of two.
unsigned source_index(unsigned count, unsigned pack, int lane)
{
  return (pack * (2 * lane * 0x3d5 + 1) + lane * 0x1235) & (count - 1);
}

// The model is slow, so of many packs it converts every 17th.
unsigned step_for([[maybe_unused]] unsigned count)
{
#if defined(TEST_GPU_MODEL)
  return count > 0x100 ? 17 : 1;
#else
  return 1;
#endif
}

template <class To>
void compare(const packs& results, const std::vector<To>& expected)
{
  const auto count = static_cast<unsigned>(expected.size());
  for (unsigned i = 0; i < count; i += step_for(count))
  {
    for (int lane = 0; lane < lanes; ++lane)
    {
      const unsigned index = source_index(count, i, lane);
      CHECK_AT(source_bits(count, index), results.get(i, lane) == test::bits(expected[index]));
    }
  }
}

// A GPU has time for all floats, against its own scalar fp_cast.
template <class To, fp_overflow Policy>
struct every_float
{
  TEST_FUNC void operator()(unsigned long long i) const
  {
    const auto value  = [&](int lane) { return test::from_bits<float>(4 * i + lane); };
    const auto result = cuda::fp_cast<To, Policy>(cuda::fp_pack<float, 4>(value));
    for (int lane = 0; lane < test::opaque(4); ++lane)
    {
      CHECK_AT(4 * i + lane, test::bits(result[lane]) == test::bits(cuda::fp_cast<To, Policy>(value(lane))));
    }
  }
};

template <class To, fp_overflow Policy, class From>
void check_policy(const packs& sources, unsigned count)
{
  const packs results(test::spec<To>::get(), count);
  const test::buffer<To> first_lanes(count);
  const conversion<To, Policy, From> convert{sources.data(), results.data(), first_lanes.data()};
  for (unsigned i = 0; i < count; i += step_for(count))
  {
    convert(i);
  }
  std::vector<To> expected(first_lanes.data(), first_lanes.data() + count);
#if defined(TEST_GPU_MODEL)
  for (unsigned i = 0; i < count; i += step_for(count))
  {
    for (int lane = 0; lane < lanes; ++lane)
    {
      const auto x     = test::from_bits<From>(sources.get(i, lane));
      const auto y     = cuda::fp_cast<To, Policy>(x);
      const auto exact = test::nearest<To>(test::value(x), static_cast<test::overflow>(Policy));
      CHECK_AT(test::bits(x), test::same(y, exact));
      expected[source_index(count, i, lane)] = y;
    }
  }
#endif
  compare(results, expected);

#if TEST_HAS_CUDA
  if (test::has_device())
  {
    const packs from_device(test::spec<To>::get(), count);
    const test::buffer<To> scalars(count);
    test::for_each_on_device(count, conversion<To, Policy, From>{sources.data(), from_device.data(), scalars.data()});
    compare(from_device, expected);
    CHECK(std::memcmp(scalars.data(), expected.data(), count * sizeof(To)) == 0);
  }
  if constexpr (sizeof(From) == 4 && sizeof(To) < 4)
  {
    test::for_each_on_device(1ULL << 30, every_float<To, Policy>{});
  }
#endif
}

// Between two formats of a byte or less, a route widens and then narrows as other pairs do, so one model is enough.
template <class To, class From>
constexpr bool is_checked =
#if defined(TEST_GPU_MODEL) && TEST_GPU_MODEL != 61
  sizeof(To) + sizeof(From) > 2;
#else
  true;
#endif

static_assert(cuda::fp_cast<float>(cuda::fp_cast<__nv_fp8_e4m3>(cuda::fp_pack<float, 2>{5, -1000}))[1] == -448);

int main()
{
  using all = test::toolkit_types::with<float>;
  all::each([](auto from) {
    using From       = typename decltype(from)::type;
    const auto count = static_cast<unsigned>(sizeof(From) == 4 ? 1 << 18 : test::spec<From>::get().count());
    const packs sources(test::spec<From>::get(), count);
    for (unsigned i = 0; i < count * lanes; ++i)
    {
      sources.set(i / lanes, i % lanes, source_bits(count, source_index(count, i / lanes, i % lanes)));
    }
    all::each([&](auto to) {
      using To                      = typename decltype(to)::type;
      constexpr test::format format = test::spec<To>::get();
      if constexpr (is_checked<To, From>)
      {
        check_policy<To, fp_overflow::standard, From>(sources, count);
      }
      if constexpr (is_checked<To, From> && format.has_nan()) // the third policy equals one of the other two
      {
        check_policy<To, format.has_infinity ? fp_overflow::saturate : fp_overflow::nonfinite, From>(sources, count);
      }
    });
  });
}

// Loads and stores of every count at every offset move exactly the lanes that they name.

#include <cuda/fp_pack>

#include "portable.h"

TEST_FUNC bool bit(const void* bytes, int index)
{
  return (static_cast<const unsigned char*>(bytes)[index / 8] >> (index % 8) & 1) != 0;
}

// Element is the type that the pointers point to.
template <class T, int N, class Element>
struct tails
{
  using pack = cuda::fp_pack<T, N>;

  static constexpr int width   = 8 * sizeof(pack) / N;
  static constexpr int offsets = 17;

  TEST_FUNC void operator()(unsigned long long i) const
  {
    const int offset = static_cast<int>(i % offsets * sizeof(Element));
    const int count  = static_cast<int>(i / offsets) - 1; // from -1 to N + 1
    const int moved  = width * (count < 0 ? 0 : count < N ? count : N);

    constexpr int room = sizeof(pack) + offsets * sizeof(Element);
    alignas(16) unsigned char source[room];
    alignas(16) unsigned char target[room];
    for (int k = 0; k < room; ++k)
    {
      source[k] = static_cast<unsigned char>(test::random(i * room + k));
      target[k] = static_cast<unsigned char>(~source[k]);
    }

    const pack loaded = pack::load(reinterpret_cast<const Element*>(source + offset), count);
    for (int k = 0; k < N * width; ++k)
    {
      CHECK_AT(i, bit(&loaded, k) == (k < moved && bit(source + offset, k)));
    }

    const pack filled = pack::load(reinterpret_cast<const Element*>(source + offset), count, -1.5F);
    for (int k = 0; k < test::opaque(N); ++k)
    {
      CHECK_AT(i, test::bits(filled[k]) == test::bits(k < count ? loaded[k] : cuda::fp_cast<T>(-1.5F)));
    }

    // Each bit that the store writes, and only those, becomes the source's.
    pack::load(reinterpret_cast<const Element*>(source + offset), N)
      .store(reinterpret_cast<Element*>(target + offset), count);
    for (int k = 0; k < 8 * room; ++k)
    {
      CHECK_AT(i, (bit(target, k) == bit(source, k)) == (k >= 8 * offset && k < 8 * offset + moved));
    }
  }
};

// The sanitizers see a read or a write past these allocations.
template <class T, int N, class Element>
struct allocation_end
{
  Element* data;
  int count;

  TEST_FUNC void operator()() const
  {
    cuda::fp_pack<T, N>(1).store(data, count);
    const auto loaded = cuda::fp_pack<T, N>::load(data, count);
    CHECK(cuda::fp_cast<float>(loaded[count - 1]) == 1 && test::bits(loaded[count]) == 0);
  }
};

template <class T, int N, class Element = T>
void check()
{
  using body = tails<T, N, Element>;
  test::for_each(body::offsets * (N + 3), body{});
  for (int count = 1; count < N; ++count)
  {
    const test::buffer<Element> data((count * body::width + 7) / 8 / sizeof(Element));
    test::run(allocation_end<T, N, Element>{data.data(), count});
  }
}

// ptxas can turn the store of the low byte of a floating-point instruction's result into a conversion to integer.
struct fresh_results
{
  template <class Result>
  TEST_FUNC static void check_bytes(const Result& result, unsigned long long expected)
  {
    unsigned char buffer[9] = {};
    memcpy(test::opaque(buffer + 1), &result, sizeof(result));
    unsigned long long stored = 0;
    memcpy(&stored, test::opaque(buffer + 1), sizeof(stored));
    CHECK_AT(expected, stored == expected);
  }

  TEST_FUNC void operator()() const
  {
    const cuda::fp_pack<float, 2> wide(test::opaque(3.0F));
    const auto halves = cuda::fp_cast<__half>(wide);
    check_bytes(wide * wide, 0x41100000'41100000);
    check_bytes(cuda::reduce_max(wide + wide), 0x40c00000);
    check_bytes(cuda::fp_cast<float>(halves), 0x40400000'40400000);
    check_bytes(halves, 0x4200'4200);
    check_bytes(halves * halves, 0x4880'4880);
    check_bytes(cuda::reduce_min(halves + halves), 0x4600);
    check_bytes(cuda::fp_cast<double>(wide[0]), 0x40080000'00000000);
    check_bytes(cuda::fp_cast<float, cuda::fp_overflow::saturate>(test::opaque(3.0)), 0x40400000);
  }
};

int main()
{
  test::run(fresh_results{});
  check<float, 8>();
  check<__half, 8>();
  check<cuda::bfloat16, 1>();
  check<cuda::bfloat16, 4, char>();
  check<__nv_fp8_e4m3, 16>();
#if _XFP_HAS_NVFP4()
  check<__nv_fp6_e2m3, 4, unsigned char>();
  check<__nv_fp6_e3m2, 32, unsigned char>();
  check<__nv_fp4_e2m1, 2, unsigned char>();
  check<__nv_fp4_e2m1, 16, unsigned char>();
#endif
}

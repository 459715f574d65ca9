// What a released xfp stored reads back the same: each type's size, alignment and bits.
//
// Inputs/format_2.txt is the output of this program, built with -DWRITE on the headers of commit a238ade. Never write
// it again: a new format gets a file of its own. The values to expect are those that went in, or for blocks, those that
// the bytes have by the OCP and NVFP4 specifications.
// REQUIRES: fp6
// FLAGS: -O0 -DSTORED='"%{root}/test/stored/Inputs/format_2.txt"'

#include <cuda/exact_sum>
#include <cuda/fp_block>
#include <cuda/std/complex>

#include "reference.h"

#include <fstream>
#include <new>
#include <string>

std::ifstream file; // NOLINT(bugprone-throwing-static-initialization): a test may end on an exception

// The next object of the file. With -DWRITE it is make(), which also goes to the file.
template <class T, class Make>
T stored([[maybe_unused]] Make make)
{
  alignas(T) unsigned char bytes[sizeof(T)]{};
#if defined(WRITE)
  make(*reinterpret_cast<T*>(bytes)); // in place, so that padding is zero
  std::printf("%zu %zu ", sizeof(T), alignof(T));
  for (const unsigned byte : bytes)
  {
    std::printf("%02x", byte);
  }
  std::puts("");
#else
  std::size_t size = 0, alignment = 0;
  std::string digits;
  CHECK(file >> size >> alignment >> digits && size == sizeof(T) && alignment == alignof(T));
  for (std::size_t i = 0; i < size; ++i)
  {
    bytes[i] = static_cast<unsigned char>(std::stoi(digits.substr(2 * i, 2), nullptr, 16));
  }
#endif
  return cuda::std::bit_cast<T>(bytes);
}

// A finite value of any size.
template <class T>
T sample(int index)
{
  constexpr test::format f = test::spec<T>::get();
  const auto noise         = test::random(index);
  return test::from_bits<T>(noise % (f.max_bits + 1) | (noise >> 32 & f.sign_bit()));
}

template <class T, int N>
void check_packs()
{
  using Pack      = cuda::fp_pack<T, N>;
  const auto pack = stored<Pack>([](Pack& made) { made = Pack(sample<T>); });
  for (int i = 0; i < N; ++i)
  {
    CHECK(test::bits(pack[i]) == test::bits(sample<T>(i)));
  }
  if constexpr (N < 128)
  {
    check_packs<T, 2 * N>();
  }
}

template <class Block, class... TensorScale>
void check_block(TensorScale... t)
{
  using Element    = typename Block::element_type;
  const auto block = stored<Block>([&](Block& made) {
    const cuda::fp_pack<float, Block::size()> values([](int i) { return static_cast<float>(i % 37 - 15) / 3; });
    const auto quantized = cuda::quantize<Block>(values, t...);
    made.elements        = quantized.elements;
    made.scale           = quantized.scale;
  });

  // The elements are dense, from the lowest bit of the first byte on, and the scale follows them.
  constexpr test::format f = test::spec<Element>::get();
  constexpr int width      = 1 + f.exponent_bits + f.mantissa_bits;
  const auto* bytes        = reinterpret_cast<const unsigned char*>(&block);
  typename Block::scale_type scale;
  std::memcpy(static_cast<void*>(&scale), bytes + Block::size() * width / 8, sizeof(scale));
  const auto values = cuda::dequantize<float>(block, t...);
  for (int i = 0; i < Block::size(); ++i)
  {
    const unsigned code = (bytes[i * width / 8] | bytes[i * width / 8 + 1] << 8) >> i * width % 8 & (f.count() - 1);
    const double exact  = (test::value(test::from_bits<Element>(code)) * ... * t) * test::value(scale);
    CHECK(test::bits(values[i]) == test::bits(test::nearest<float>(exact)));
  }
}

// The sum of 2^doublings copies of x.
template <class Sum, class T>
void check_sum(T x, int doublings)
{
  const auto sum = stored<Sum>([&](Sum& made) {
    made = x;
    for (int i = 0; i < doublings; ++i)
    {
      made += made;
    }
  });
  CHECK(test::same(sum.template value<double>(), std::ldexp(test::value(x), doublings)));
  CHECK(test::same((sum + Sum{}).template value<double>(), std::ldexp(test::value(x), doublings)));
}

// The least and the greatest magnitudes, the latter up to the capacity, and the values that are not finite.
template <class T>
void check_exact_sums()
{
  using Sum                = cuda::exact_sum<T>;
  constexpr test::format f = test::spec<T>::get();
  const auto largest       = test::from_bits<T>(f.max_bits);
  const auto least         = test::from_bits<T>(f.has_sign ? 1 : 0);
  const int room = 8 * static_cast<int>(sizeof(Sum)) - 4 - std::ilogb(test::value(largest) / test::value(least));
  for (const auto sign : {0ULL, f.sign_bit()})
  {
    check_sum<Sum>(test::from_bits<T>(test::bits(least) | sign), 0);
    check_sum<Sum>(test::from_bits<T>(f.max_bits | sign), room);
    check_sum<Sum>(test::from_bits<T>(f.magnitude_mask() | sign), 1);
    check_sum<Sum>(test::from_bits<T>((f.max_bits + (f.has_nan() ? 1 : 0)) | sign), 1);
  }
}

// These types have not changed since format 1.
template <class T>
void check_complex_and_atomic()
{
  using Complex = cuda::std::complex<T>;
  const auto z  = stored<Complex>([](Complex& made) { made = Complex(sample<T>(0), sample<T>(1)); });
  CHECK(test::bits(z.real()) == test::bits(sample<T>(0)) && test::bits(z.imag()) == test::bits(sample<T>(1)));

  using Atomic = cuda::atomic<T>;
  struct alignas(Atomic) image
  {
    unsigned char bytes[sizeof(Atomic)];
  };
  const auto cell = stored<image>([](image& made) { new (&made) Atomic(sample<T>(2)); });
  Atomic copy;
  std::memcpy(static_cast<void*>(&copy), &cell, sizeof(cell));
  CHECK(test::bits(copy.load()) == test::bits(sample<T>(2)));
}

int main()
{
  file.open(STORED);
  test::toolkit_types::with<float>::each([](auto type) {
    using T                  = typename decltype(type)::type;
    constexpr test::format f = test::spec<T>::get();
    check_packs<T, (f.count() == 16 ? 2 : f.count() == 64 ? 4 : 1)>();
    check_exact_sums<T>();
  });
  test::core_types::each([](auto type) { check_complex_and_atomic<typename decltype(type)::type>(); });

  test::types<cuda::mxfp8_e4m3, cuda::mxfp8_e5m2, cuda::mxfp6_e2m3, cuda::mxfp6_e3m2, cuda::mxfp4, cuda::fp8_e4m3_128>::
    each([](auto type) { check_block<typename decltype(type)::type>(); });
  check_block<cuda::nvfp4>(0.003F);

  check_sum<cuda::fixed_sum<-40>>(-1e6F, 1);
  check_sum<cuda::fixed_sum<-40>>(0x1p-40F, 0);
  check_sum<cuda::fixed_sum<10>>(3072.0, 40);
}

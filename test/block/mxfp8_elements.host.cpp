// The host's shortcut to MXFP8 rounds every half and bf16 as the format's definition does, under every scale.
// REQUIRES: fp6

#include <cuda/fp_block>

#include <algorithm>

#include "reference.h"

// A block of the largest value and one more, so that no third value can make the shortcut give up.
template <class Element, class T>
void check_under(unsigned long long largest)
{
  constexpr test::format f = test::spec<T>::get();

  // Below 36 binades all values become zero, and a sample serves.
  for (auto size = 0ULL; size <= largest; size += size + (36 << f.mantissa_bits) < largest ? 127 : 1)
  {
    const cuda::fp_pack<T, 2> values{test::from_bits<T>(largest),
                                     test::from_bits<T>(size | (test::random(size) & f.sign_bit()))};
    const auto block = cuda::quantize<cuda::fp_block<Element, 2, __nv_fp8_e8m0>, cuda::scale_rule::floor>(values);
    const auto wanted =
      test::nearest<Element>(test::value(values[1]) / test::value(block.scale), test::overflow::saturate);
    CHECK_AT(largest << 16 | size, test::bits(block.elements[1]) == test::bits(wanted));
  }
}

int main()
{
  test::types<__half, __nv_bfloat16>::each([](auto type) {
    using T                  = typename decltype(type)::type;
    constexpr test::format f = test::spec<T>::get();
    constexpr auto binade    = 1ULL << f.mantissa_bits;

    // The last value of each binade, the subnormal ones too.
    for (auto largest = 0ULL; largest <= f.max_bits; largest += std::min(largest + 1, binade))
    {
      check_under<__nv_fp8_e4m3, T>(largest);
      check_under<__nv_fp8_e5m2, T>(largest);
    }
  });
}

// to_chars gives the shortest text that reads back, from_chars rounds once, and the formatters print that text.
// REQUIRES: fmt
// FLAGS: -isystem %{fmt} -DFMT_HEADER_ONLY

#include <cuda/fp_charconv>
#include <cuda/fp_fmt>

#include <algorithm>
#include <string>

#include "portable.h"

using std::chars_format;

template <class T, class... Options>
std::string text(T x, Options... options)
{
  char buffer[200];
  const auto result = std::to_chars(buffer, buffer + sizeof buffer, x, options...);
  CHECK(result.ec == std::errc{});
  return {buffer, result.ptr};
}

template <class T, class... Options>
T read(const std::string& numeral, Options... options)
{
  auto x            = test::from_bits<T>(1);
  const auto result = std::from_chars(numeral.data(), numeral.data() + numeral.size(), x, options...);
  CHECK(result.ec == std::errc{} && result.ptr == numeral.data() + numeral.size());
  return x;
}

// Whether the reference takes a number to a magnitude's bits, with no overflow.
template <class T>
bool rounds_to(double number, unsigned long long bits)
{
  return number > 0 && test::nearest_magnitude(test::spec<T>::get(), number) == bits;
}

// The oracle tries the two decimals around the value, for ever more digits.
template <class T>
double shortest_decimal(unsigned long long bits)
{
  const double exact = test::value(test::from_bits<T>(bits));
  for (int unit = static_cast<int>(std::floor(std::log10(exact)));; --unit)
  {
    const auto decimal = [&](long digits) { return std::stod(std::to_string(digits) + "e" + std::to_string(unit)); };
    const auto digits  = static_cast<long>(exact / std::pow(10.0L, unit));
    const double below = decimal(digits);
    const double above = decimal(digits + 1);
    const double lean  = (exact - below) - (above - exact);
    const bool is_tie  = std::fabs(lean) < exact * 1e-12;
    if (rounds_to<T>(below, bits) && (!rounds_to<T>(above, bits) || (is_tie ? digits % 2 == 0 : lean < 0)))
    {
      return below;
    }
    if (rounds_to<T>(above, bits))
    {
      return above;
    }
  }
}

template <class T>
void check_every_value()
{
  constexpr test::format f = test::spec<T>::get();
  for (unsigned long long i = 0; i < f.count(); ++i)
  {
    const T x = test::from_bits<T>(i);
    CHECK_AT(i, test::same(read<T>(text(x)), x));
    for (const auto notation :
         {chars_format::fixed, chars_format::scientific, chars_format::general, chars_format::hex})
    {
      CHECK_AT(i, test::same(read<T>(text(x, notation), notation), x));
    }
    CHECK_AT(i,
             text(x).size() <= std::min(text(x, chars_format::fixed).size(), text(x, chars_format::scientific).size()));
    if (i <= f.max_bits && test::value(x) != 0)
    {
      CHECK_AT(i, std::stod(text(x, chars_format::scientific)) == shortest_decimal<T>(i));
    }
  }
}

// Each tie is printed with all its digits, and then with one more, which is too small for double.
template <class T>
void check_ties()
{
  constexpr test::format f = test::spec<T>::get();
  for (unsigned long long low = 1; low < f.max_bits; ++low)
  {
    std::string tie =
      text((test::decode_magnitude(f, low) + test::decode_magnitude(f, low + 1)) / 2, chars_format::fixed, 140);
    CHECK_AT(low, test::bits(read<T>(tie)) == (f.has_sign ? low + low % 2 : low + 1));
    CHECK_AT(low, test::bits(read<T>(tie + "1")) == low + 1);
    const auto last = tie.find_last_not_of("0.");
    --tie[last];
    std::replace(tie.begin() + static_cast<long>(last) + 1, tie.end(), '0', '9');
    CHECK_AT(low, test::bits(read<T>(tie)) == low);
  }
}

// The value stays as it was.
template <class T>
bool fails(const std::string& numeral, std::errc error, std::size_t length)
{
  auto x            = test::from_bits<T>(5);
  const auto result = cuda::std::from_chars(numeral.data(), numeral.data() + numeral.size(), x);
  return result.ec == error && result.ptr == numeral.data() + length && test::bits(x) == 5;
}

void check_rules()
{
  using F = cuda::float16;
  CHECK(text(F(0.3F)) == "0.3" && text(F(65504)) == "65504" && text(F(-0.0)) == "-0" && text(F(0x1p-24)) == "6e-08");
  CHECK(text(cuda::bfloat16(1e20)) == "1e+20" && text(F(0.3F), chars_format::fixed, 6) == "0.300049");

  char buffer[] = "1e+x";
  F x           = 0;
  CHECK(from_chars(buffer, buffer + 4, x).ptr == buffer + 1 && x == 1); // by argument-dependent lookup
  CHECK(to_chars(buffer, buffer + 2, F(0.3F)).ec == std::errc::value_too_large);
  for (const char* junk : {"", " 1", "+1", "-", ".", "e5", "in"})
  {
    CHECK(fails<F>(junk, std::errc::invalid_argument, 0));
  }
  constexpr auto out_of_range = std::errc::result_out_of_range;
  CHECK(fails<F>("65520x", out_of_range, 5) && fails<F>("-1e999", out_of_range, 6)
        && fails<F>("2e-8", out_of_range, 4));
  CHECK(fails<cuda::float8_e4m3>("inf", out_of_range, 3) && fails<cuda::float8_e4m3>("465", out_of_range, 3));
#if _XFP_HAS_NVFP4()
  CHECK(fails<__nv_fp4_e2m1>("7", out_of_range, 1) && fails<__nv_fp4_e2m1>("nan", out_of_range, 3));
  CHECK(fails<__nv_fp8_e8m0>("0", out_of_range, 1) && fails<__nv_fp8_e8m0>("-1", out_of_range, 2));
#endif
}

#define CHECK_FORMAT(format)                                                                \
  CHECK(format("{} {:.>5} {:e<+6}", x, x, cuda::fp_cast<__half>(x)) == "0.3 ..0.3 +0.3ee"); \
  CHECK(format("{:.5} {:f} {:{}.{}f}", x, x, x, 8, 5) == "0.30005 0.300049  0.30005")

int main()
{
  test::toolkit_types::each([](auto type) {
    check_every_value<typename decltype(type)::type>();
    check_ties<typename decltype(type)::type>();
  });
  check_rules();

  const cuda::float16 x(0.3F);
  CHECK_FORMAT(fmt::format);
#if defined(__cpp_lib_format)
  CHECK_FORMAT(std::format);
#endif
}

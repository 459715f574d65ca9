// Streams and std::format: every value reads back as itself, and input rounds once.

#include <cuda/floating_point>

#include <iomanip>
#include <limits>
#include <sstream>
#include <string>

#include "portable.h"

template <class T>
T read(const std::string& text, std::ios_base::iostate state = std::ios_base::eofbit)
{
  static std::istringstream stream;
  stream.clear();
  stream.str(text);
  T x = 1;
  stream >> x;
  CHECK(stream.rdstate() == state);
  return x;
}

template <class T>
void check_round_trips()
{
  std::ostringstream decimal;
  std::ostringstream hexadecimal;
  decimal << std::setprecision(std::numeric_limits<T>::max_digits10);
  hexadecimal << std::hexfloat << std::uppercase;
  for (unsigned long long i = 0; i < test::spec<T>::get().count(); ++i)
  {
    const T x = test::from_bits<T>(i);
    for (std::ostringstream* stream : {&decimal, &hexadecimal})
    {
      stream->str("");
      *stream << x;
      CHECK_AT(i, test::same(read<T>(stream->str()), x));
    }
#if defined(__cpp_lib_format)
    CHECK_AT(i, test::same(read<T>(std::format("{}", x)), x));
#endif
  }
}

// Each tie is printed with all its digits, then moved up or down in the 150th.
template <class T>
void check_ties()
{
  constexpr test::format f = test::spec<T>::get();
  for (unsigned long long low = 0; low < f.max_bits; low += sizeof(T) == 1 ? 1 : 7)
  {
    std::ostringstream stream;
    stream << std::scientific << std::setprecision(150)
           << (test::decode_magnitude(f, low) + test::decode_magnitude(f, low + 1)) / 2;
    const std::string tie = stream.str();
    const auto end        = tie.find('e');
    const auto last       = tie.find_last_not_of("0.", end - 1);

    std::string above = tie;
    above[end - 1]    = '1';
    std::string below = tie;
    --below[last];
    for (auto i = last + 1; i < end; ++i)
    {
      below[i] = below[i] == '.' ? '.' : '9';
    }
    CHECK_AT(low, read<T>(tie).bits() == low + low % 2);
    CHECK_AT(low, read<T>(above).bits() == low + 1 && read<T>(below).bits() == low);
  }
}

struct decimal_comma : std::numpunct<wchar_t>
{
protected:
  wchar_t do_decimal_point() const override
  {
    return L',';
  }
};

void check_stream_rules()
{
  using cuda::float16;
  constexpr auto failed = std::ios_base::failbit;
  constexpr auto at_end = std::ios_base::eofbit;
  CHECK(read<float16>(" +2.5e1,", std::ios_base::goodbit) == 25 && read<float16>("-.5") == -0.5);
  CHECK(read<float16>("-Infinity").bits() == 0xfc00 && read<float16>("1e-99999999999999999999") == 0);
  CHECK(read<float16>("0." + std::string(1000, '0') + "3e1001") == 3);
  CHECK(read<float16>("3" + std::string(1000, '0') + "e-1000") == 3);
  CHECK(read<float16>("-65520", failed | at_end) == -65504.0 && read<float16>("1e9999", failed | at_end) == 65504.0);
  CHECK(read<cuda::float8_e4m3>("inf", failed | at_end) == 448 && read<cuda::float8_e4m3>("464") == 448);
  CHECK(read<float16>("", failed | at_end) == 1);
  for (const char* junk : {"x ", "- 1", ". ", "1e ", "0x ", "na ", "infin "})
  {
    CHECK(read<float16>(junk, failed) == 0);
  }

  std::wstringstream wide;
  wide.imbue(std::locale(wide.getloc(), new decimal_comma));
  wide << std::setw(5) << float16(1.5);
  CHECK(wide.str() == L"  1,5");
  float16 x = 0;
  CHECK(wide >> x && x == 1.5);

#if defined(__cpp_lib_format)
  CHECK(std::format("{:>6.2f}", float16(1.5)) == "  1.50");
#endif
}

int main()
{
  test::portable_types::each([](auto type) {
    check_round_trips<typename decltype(type)::type>();
    check_ties<typename decltype(type)::type>();
  });
  check_stream_rules();

  // Where long double is wider than double, its last bits still decide a tie.
  const long double above_tie = 1 + 0x1p-11L + std::numeric_limits<long double>::epsilon();
  CHECK(cuda::float16(test::opaque(above_tie)).bits() == 0x3c01 && cuda::float16(1.5) + 1.0L == 2.5L);
}

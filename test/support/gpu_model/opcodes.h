// What each instruction on registers computes, and which GPU first had it. The facts are the PTX ISA's. None is taken
// from the product, so an instruction that its table of features wrongly allows fails here.

#ifndef XFP_TEST_GPU_MODEL_OPCODES_H
#define XFP_TEST_GPU_MODEL_OPCODES_H

#include "numbers.h"

#include <array>
#include <regex.h>
#include <string>

namespace gpu_model
{
constexpr int architecture = TEST_GPU_MODEL;

using operands = std::array<word, 4>;

// A floating-point type of PTX.
struct register_type
{
  const char* name;
  test::format format;
  int stride; // in bits, from one lane to the next
};

// clang-format off
inline constexpr register_type register_types[] = {
  {".f64",   test::spec<double>::get(),        64},
  {".f32",   test::spec<float>::get(),         32},
  {".f16",   test::spec<__half>::get(),        16},
  {".bf16",  test::spec<__nv_bfloat16>::get(), 16},
  {".e4m3",  test::spec<__nv_fp8_e4m3>::get(),  8},
  {".e5m2",  test::spec<__nv_fp8_e5m2>::get(),  8},
  {".e2m3",  test::spec<__nv_fp6_e2m3>::get(),  8},
  {".e3m2",  test::spec<__nv_fp6_e3m2>::get(),  8},
  {".e2m1",  test::spec<__nv_fp4_e2m1>::get(),  4},
  {".ue8m0", test::spec<__nv_fp8_e8m0>::get(),  8},
};
// clang-format on

// An opcode, taken apart.
struct opcode
{
  std::string text;
  const register_type* to   = nullptr; // the first floating-point type in the text
  const register_type* from = nullptr; // the last
  int lanes                 = has("x2") ? 2 : 1;
  bool saturates            = has(".satfinite");
  bool keeps_nan            = has(".NaN");
  direction rounding        = has(".rz")   ? direction::toward_zero
                              : has(".rm") ? direction::down
                              : has(".rp") ? direction::up
                                           : direction::nearest;

  explicit opcode(std::string whole)
      : text(std::move(whole))
  {
    for (std::size_t at = 0; at < text.size(); ++at)
    {
      for (const register_type& type : register_types)
      {
        if (text.compare(at, std::strlen(type.name), type.name) == 0)
        {
          from = &type;
          to   = to != nullptr ? to : from;
        }
      }
    }
  }

  bool has(const char* part) const
  {
    return text.find(part) != std::string::npos;
  }

  double lane(word bits, int index) const
  {
    return decode(from->format, bits >> from->stride * index);
  }

  word result(double x, int index) const
  {
    return encode(to->format, x, rounding, saturates) << to->stride * index;
  }
};

using semantics = word (*)(const opcode&, const operands&);

struct reals
{
  double x, y, z;
};

template <double (*Compute)(const opcode&, reals)>
word lanewise(const opcode& op, const operands& in)
{
  word bits = 0;
  for (int i = 0; i < op.lanes; ++i)
  {
    bits |= op.result(Compute(op, {op.lane(in[0], i), op.lane(in[1], i), op.lane(in[2], i)}), i);
  }
  return bits;
}

// A predicate is a mask too, of which only the truth counts.
template <bool (*Holds)(double, double)>
word mask(const opcode& op, const operands& in)
{
  word bits = 0;
  for (int i = 0; i < op.lanes; ++i)
  {
    bits |= Holds(op.lane(in[0], i), op.lane(in[1], i)) ? 0xffffffffULL >> (32 - op.from->stride) << 16 * i : 0;
  }
  return bits;
}

// The first source goes to the high lane.
inline word narrow_pair(const opcode& op, const operands& in)
{
  return op.result(op.lane(in[0], 0), 1) | op.result(op.lane(in[1], 0), 0);
}

// These keep a NaN's sign, and what fits of its payload.
inline word convert_double(const opcode& op, const operands& in)
{
  const test::format &from = op.from->format, &to = op.to->format;
  if (!std::isnan(op.lane(in[0], 0)))
  {
    return op.to->stride == 64 ? test::bits(op.lane(in[0], 0)) : op.result(op.lane(in[0], 0), 0);
  }
  const word payload = in[0] << (64 - from.mantissa_bits) >> (64 - to.mantissa_bits);
  return ((in[0] & from.sign_bit()) != 0 ? to.sign_bit() : 0) | (to.max_bits + 1) | payload
         | 1ULL << (to.mantissa_bits - 1);
}

inline word permute(const opcode&, const operands& in)
{
  word bits = 0;
  for (int i = 0; i < 4; ++i)
  {
    const word digit = in[2] >> 4 * i;
    const word byte  = (in[1] << 32 | in[0]) >> 8 * (digit & 7) & 0xff;
    bits |= ((digit & 8) != 0 ? (byte >> 7) * 0xff : byte) << 8 * i;
  }
  return bits;
}

// Bit 4a + 2b + c of the table is the result for the bits a, b and c.
inline word look_up(const opcode&, const operands& in)
{
  word bits = 0;
  for (int row = 0; row < 8; ++row)
  {
    const auto is = [&](int source) { return (row >> (2 - source) & 1) != 0 ? in[source] : ~in[source]; };
    bits |= (in[3] >> row & 1) != 0 ? is(0) & is(1) & is(2) : 0;
  }
  return bits & 0xffffffff;
}

// clang-format off
namespace real
{
inline double same(const opcode&, reals r) { return r.x; }
inline double negate(const opcode&, reals r) { return -r.x; }
inline double absolute(const opcode&, reals r) { return std::fabs(r.x); }
inline double add(const opcode& op, reals r) { return sum_to_odd(r.x, r.y, op.rounding); }
inline double subtract(const opcode& op, reals r) { return sum_to_odd(r.x, -r.y, op.rounding); }
inline double multiply(const opcode&, reals r) { return r.x * r.y; } // exact in double
inline double fma(const opcode& op, reals r) { return sum_to_odd(r.x * r.y, r.z, op.rounding); }
inline double divide(const opcode&, reals r) { return r.x / r.y; }
inline double root(const opcode&, reals r) { return std::sqrt(r.x); }
inline double whole(const opcode& op, reals r) { return to_integer(r.x, op.rounding); }
inline double saturate(const opcode&, reals r) { return r.x > 0 ? std::min(r.x, 1.0) : 0; }
inline double rcp(const opcode&, reals r) { return flush(1 / flush(r.x)); }
inline double sqrt(const opcode&, reals r) { return std::sqrt(flush(r.x)); }
inline double rsqrt(const opcode&, reals r) { return 1 / std::sqrt(flush(r.x)); }
inline double ex2(const opcode&, reals r) { return flush(std::exp2(r.x)); }
inline double lg2(const opcode&, reals r) { return std::log2(flush(r.x)); }
inline bool eq(double x, double y) { return x == y; }
inline bool ne(double x, double y) { return x < y || x > y; }
inline bool lt(double x, double y) { return x < y; }
inline bool le(double x, double y) { return x <= y; }
inline bool gt(double x, double y) { return x > y; }
inline bool ge(double x, double y) { return x >= y; }
// clang-format on

template <bool IsMax>
double extreme(const opcode& op, reals r)
{
  return op.keeps_nan && std::isunordered(r.x, r.y) ? NAN : extremum(IsMax, r.x, r.y);
}

inline double max_magnitude(const opcode& op, reals r)
{
  const double size = extreme<true>(op, {std::fabs(r.x), std::fabs(r.y), 0});
  return std::signbit(r.x) != std::signbit(r.y) ? -size : size;
}
} // namespace real

struct opcode_row
{
  const char* pattern;
  semantics compute;
};

struct target_row
{
  const char* pattern;
  int first_architecture;
};

// The first row that matches counts, in both tables.
// clang-format off
inline constexpr opcode_row opcode_rows[] = {
  {"^(mov|cvt.u16.u8)",              [](const opcode&, const operands& in) { return in[0]; }},
  {"^cvt.u8.u16",                    [](const opcode&, const operands& in) { return in[0] & 0xff; }},
  {"^selp",                          [](const opcode&, const operands& in) { return in[2] != 0 ? in[0] : in[1]; }},
  {"^mul.wide.u32",                  [](const opcode&, const operands& in) { return in[0] * in[1]; }},
  {"^shf.l.wrap.b32",                [](const opcode&, const operands& in) { return (in[1] << 32 | in[0]) << in[2] % 32 >> 32; }},
  {"^min.u16x2",                     [](const opcode&, const operands& in) {
     return std::min(in[0] & 0xffff, in[1] & 0xffff) | std::min(in[0] & 0xffff0000, in[1] & 0xffff0000); }},
  {"^prmt.b32$",                     permute},
  {"^lop3.b32",                      look_up},
  {"^cvt.*f64",                      convert_double},
  {"^cvt.*x2.f32",                   narrow_pair},
  {"^cvt.r.i.f32.f32",               lanewise<real::whole>},
  {"^cvt.sat.f32.f32",               lanewise<real::saturate>},
  {"^cvt.(r[nzp]\\.|f32)",           lanewise<real::same>},
  {"^neg.b?f",                       lanewise<real::negate>},
  {"^abs.b?f",                       lanewise<real::absolute>},
  {"^add.r[nzmp].b?f(16|32)",        lanewise<real::add>},
  {"^sub.r[nzmp].b?f(16|32)",        lanewise<real::subtract>},
  {"^mul.r[nzmp].b?f(16|32)",        lanewise<real::multiply>},
  {"^fma.r[nzmp].b?f(16|32)",        lanewise<real::fma>},
  {"^div.rn.f32",                    lanewise<real::divide>},
  {"^sqrt.rn.f32",                   lanewise<real::root>},
  {"^max.NaN.xorsign.abs.b?f",       lanewise<real::max_magnitude>},
  {"^max(.NaN)?.b?f",                lanewise<real::extreme<true>>},
  {"^min(.NaN)?.b?f",                lanewise<real::extreme<false>>},
  {"^rcp.approx.ftz.f32",            lanewise<real::rcp>},
  {"^sqrt.approx.ftz.f32",           lanewise<real::sqrt>},
  {"^rsqrt.approx.ftz.f32",          lanewise<real::rsqrt>},
  {"^ex2.approx.ftz.f32",            lanewise<real::ex2>},
  {"^lg2.approx.ftz.f32",            lanewise<real::lg2>},
  {"^setp?.eq(.u32)?.b?f",           mask<real::eq>},
  {"^setp?.ne(.u32)?.b?f",           mask<real::ne>},
  {"^setp?.lt(.u32)?.b?f",           mask<real::lt>},
  {"^setp?.le(.u32)?.b?f",           mask<real::le>},
  {"^setp?.gt(.u32)?.b?f",           mask<real::gt>},
  {"^setp?.ge(.u32)?.b?f",           mask<real::ge>},
};

inline constexpr target_row target_rows[] = {
  {"e2m|e3m2|ue8m0",                        100},
  {"^(add|sub|mul|set).*bf16|bf16.f64|u16x2", 90},
  {"e4m3|e5m2",                              89},
  {"xorsign",                                86},
  {"bf16|NaN|satfinite|x2.f32|^m(in|ax).f16", 80},
  {"^[^c].*f16",                             53},
  {"^",                                      50},
};
// clang-format on

template <class Row, std::size_t Size>
const Row& row_for(const opcode& op, const Row (&rows)[Size])
{
  for (const Row& row : rows)
  {
    regex_t pattern;
    regcomp(&pattern, row.pattern, REG_EXTENDED | REG_NOSUB);
    const bool matches = regexec(&pattern, op.text.c_str(), 0, nullptr, 0) == 0;
    regfree(&pattern);
    if (matches)
    {
      return row;
    }
  }
  std::printf("The model does not know %s. Add it to gpu_model/opcodes.h.\n", op.text.c_str());
  std::exit(1);
}

inline semantics semantics_of(const opcode& op)
{
  if (architecture < row_for(op, target_rows).first_architecture)
  {
    std::printf("sm_%d has no %s.\n", architecture, op.text.c_str());
    std::exit(1);
  }
  return row_for(op, opcode_rows).compute;
}

inline void add_with_carry(word (&x)[5], const word (&y)[5])
{
  __uint128_t sum = 0;
  for (int i = 0; i < 5; ++i)
  {
    sum  = (sum >> 64) + x[i] + y[i];
    x[i] = static_cast<word>(sum);
  }
}
} // namespace gpu_model

#endif // XFP_TEST_GPU_MODEL_OPCODES_H

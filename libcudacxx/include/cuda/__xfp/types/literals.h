// The literals _f16, _bf16, _e4m3 and _e5m2. They read the digits themselves: a long double parameter would round
// twice, and device code has no such type.

#ifndef _XFP_TYPES_LITERALS_H
#define _XFP_TYPES_LITERALS_H

#include <cuda/__xfp/types/basic_float.h>
#include <cuda/__xfp/types/numeral.h>

namespace cuda::__xfp
{
struct __literal_source
{
  const char* __next;

  [[nodiscard]] _XFP_API constexpr char __peek() const noexcept
  {
    return *__next;
  }

  _XFP_API constexpr void __skip() noexcept
  {
    __next += __next[1] == '\'' ? 2 : 1;
  }
};

// The bits of a literal's value, or -1 for an octal or binary one.
template <class _Fmt, char... _Chars>
[[nodiscard]] _XFP_API constexpr int __literal_bits() noexcept
{
  const char __text[] = {_Chars..., '\0'};
  const bool __octal =
    sizeof...(_Chars) > 1 && __text[0] == '0' && (((_Chars >= '0' && _Chars <= '9') || _Chars == '\'') && ...);

  __literal_source __source{__text};
  __exact<unsigned long long> __value{};
  const bool __is_valid = __xfp::__read_numeral(__source, __value) && __source.__peek() == '\0' && !__octal;
  return __is_valid ? __xfp::__round<__encoded<_Fmt>>(__value).__bits : -1;
}

template <class _Fmt, char... _Chars>
[[nodiscard]] _XFP_API constexpr __basic_float<_Fmt> __literal() noexcept
{
  constexpr int __bits = __xfp::__literal_bits<_Fmt, _Chars...>();
  static_assert(__bits >= 0, "A floating-point literal is decimal or hexadecimal. Drop the leading 0 or 0b.");
  return __xfp::__from_bits<__basic_float<_Fmt>>(__bits);
}
} // namespace cuda::__xfp

_XFP_BEGIN_NAMESPACE_CUDA

inline namespace literals
{
inline namespace floating_point_literals
{
// nvcc rewrites these with a space after the quotes, which clang, as its host compiler, deprecates.
#if defined(__NVCC__) && defined(__clang__) && __clang_major__ >= 17
#  pragma clang diagnostic push
#  pragma clang diagnostic ignored "-Wdeprecated-literal-operator"
#endif // nvcc with clang

#define _XFP_DEFINE_LITERAL(_Operator, _Fmt)                                       \
  template <char... _Chars>                                                        \
  [[nodiscard]] _XFP_API constexpr __xfp::__basic_float<_Fmt> _Operator() noexcept \
  {                                                                                \
    return __xfp::__literal<_Fmt, _Chars...>();                                    \
  }
_XFP_DEFINE_LITERAL(operator""_f16, __xfp::__binary16)
_XFP_DEFINE_LITERAL(operator""_bf16, __xfp::__bfloat16)
_XFP_DEFINE_LITERAL(operator""_e4m3, __xfp::__e4m3)
_XFP_DEFINE_LITERAL(operator""_e5m2, __xfp::__e5m2)
#undef _XFP_DEFINE_LITERAL

#if defined(__NVCC__) && defined(__clang__) && __clang_major__ >= 17
#  pragma clang diagnostic pop
#endif // nvcc with clang
} // namespace floating_point_literals
} // namespace literals

_XFP_END_NAMESPACE_CUDA

#endif // _XFP_TYPES_LITERALS_H

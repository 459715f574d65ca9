// The class behind cuda::float16, bfloat16, float8_e4m3 and float8_e5m2: its conversions, and its operators with its
// own type and with the integers.

#ifndef _XFP_TYPES_BASIC_FLOAT_H
#define _XFP_TYPES_BASIC_FLOAT_H

#include <cuda/std/type_traits>

#include <cuda/__xfp/format/cast.h>
#include <cuda/__xfp/format/rank.h>
#include <cuda/__xfp/math/integer_operand.h>
#include <cuda/__xfp/types/storage.h>

#if _XFP_STD_VER >= 2020 && _XFP_HAS_HOST()
#  include <compare>
#  define _XFP_HAS_SPACESHIP() 1
#else // ^^^ C++20 with a host library ^^^ / vvv no std::partial_ordering vvv
#  define _XFP_HAS_SPACESHIP() 0
#endif // operator<=>

namespace cuda::__xfp
{
template <class _Tp>
using __if_integer_t = ::cuda::std::enable_if_t<::cuda::std::is_integral_v<_Tp>, int>;

template <class _Fmt>
class __basic_float : public __toolkit_type_t<_Fmt>
{
  using __base = __toolkit_type_t<_Fmt>;

  // The compiler's own type of this format. Its conversions call nothing, so that nvcc accepts them in host code.
  template <class _Tp>
  static constexpr bool __is_own_builtin = __is_builtin_v<_Tp> && __has_format_v<_Tp, _Fmt>;

  template <class _Tp>
  static constexpr bool __accepts =
    __is_number_v<_Tp> && !::cuda::std::is_same_v<_Tp, __basic_float> && !__is_own_builtin<_Tp>;

  template <class _Tp>
  static constexpr bool __must_be_cast = __is_standard_float_v<_Tp> && !__implicit_narrowing;

  template <class _From>
  [[nodiscard]] _XFP_API static constexpr __base __store(_From __value) noexcept
  {
    return ::cuda::std::bit_cast<__base>(__xfp::__cast<__encoded<_Fmt>>(__value));
  }

  [[nodiscard]] _XFP_API __basic_float __load() const volatile noexcept
  {
    return from_bits(this->__x);
  }

public:
  using bits_type = typename _Fmt::__bits_t;

  __basic_float() = default;

  template <class _From,
            ::cuda::std::enable_if_t<__accepts<_From> && __converts_implicitly_v<__basic_float, _From>, int> = 0>
  _XFP_API constexpr __basic_float(_From __value) noexcept
      : __base(__store(__value))
  {}

  // Clang quotes the line with the comment when it rejects `T x = 0.5f`.
  template <class _From,
            ::cuda::std::enable_if_t<__accepts<_From> && !__converts_implicitly_v<__basic_float, _From>, int> = 0>
  _XFP_API constexpr explicit __basic_float(_From __value) noexcept // write T(x), or define XFP_IMPLICIT_NARROWING
      : __base(__store(__value))
  {}

  template <class _From, ::cuda::std::enable_if_t<__is_own_builtin<_From>, int> = 0>
  _XFP_BUILTIN_API constexpr __basic_float(_From __value) noexcept
      : __base(__builtin_bit_cast(__base, __value))
  {}

  // Another library's wrapper, a proxy reference, an enumerator.
  template <class _From,
            ::cuda::std::enable_if_t<!__is_number_v<_From>, int>                               = 0,
            ::cuda::std::enable_if_t<::cuda::std::is_convertible_v<const _From&, double>, int> = 0>
  _XFP_API constexpr explicit __basic_float(const _From& __value)
      : __base(__store<double>(__value))
  {}

  // Templates, so that the type stays trivially copyable and ordinary copies do not come here.
  template <class = void>
  _XFP_API __basic_float(const volatile __basic_float& __other) noexcept
      : __basic_float(__other.__load())
  {}

  template <class = void>
  _XFP_API void operator=(__basic_float __other) volatile noexcept
  {
    this->__x = __other.__x;
  }

  // Compilers quote the deleted function, so its parameter's name is the message. A constructor cannot do the same for
  // `T x = 0.5f`: even a deleted one would make `condition ? x : 0.5f` ambiguous.
  template <
    class _Narrow_explicitly_as_T_of_x_or_define_XFP_IMPLICIT_NARROWING,
    ::cuda::std::enable_if_t<__must_be_cast<_Narrow_explicitly_as_T_of_x_or_define_XFP_IMPLICIT_NARROWING>, int> = 0>
  void operator=(_Narrow_explicitly_as_T_of_x_or_define_XFP_IMPLICIT_NARROWING) volatile = delete;

  [[nodiscard]] _XFP_API static constexpr __basic_float from_bits(bits_type __bits) noexcept
  {
    return __encoded<_Fmt>{__bits};
  }

  [[nodiscard]] _XFP_API constexpr bits_type bits() const noexcept
  {
    return this->__x;
  }

  // The only implicit conversion to a standard type, so that overloads on float and double are not ambiguous.
  _XFP_API constexpr operator float() const noexcept
  {
    return __xfp::__convert<float>(*this);
  }

  _XFP_API operator float() const volatile noexcept
  {
    return __load();
  }

  template <class _To, ::cuda::std::enable_if_t<__is_builtin_v<_To> && __widens_v<_To, __basic_float>, int> = 0>
  _XFP_BUILTIN_API constexpr operator _To() const noexcept
  {
    return __builtin_bit_cast(_To, __xfp::__convert<__encoded<__format_of_t<_To>>>(*this).__bits);
  }

  template <class _To, ::cuda::std::enable_if_t<__is_adopted_v<_To> && __has_format_v<_To, _Fmt>, int> = 0>
  _XFP_API constexpr operator _To() const noexcept
  {
    return __xfp::__from_bits<_To>(this->__x);
  }

  // These hide the base class's conversions, which are not constexpr, and of which __half's are implicit.
#define _XFP_EXPLICIT_CONVERSION(_To)                       \
  _XFP_API constexpr explicit operator _To() const noexcept \
  {                                                         \
    return __xfp::__cast<_To>(*this);                       \
  }                                                         \
  _XFP_API explicit operator _To() const volatile noexcept  \
  {                                                         \
    return __xfp::__cast<_To>(__load());                    \
  }
  _XFP_EXPLICIT_CONVERSION(double)
  _XFP_EXPLICIT_CONVERSION(char)
  _XFP_EXPLICIT_CONVERSION(signed char)
  _XFP_EXPLICIT_CONVERSION(unsigned char)
  _XFP_EXPLICIT_CONVERSION(short)
  _XFP_EXPLICIT_CONVERSION(unsigned short)
  _XFP_EXPLICIT_CONVERSION(int)
  _XFP_EXPLICIT_CONVERSION(unsigned)
  _XFP_EXPLICIT_CONVERSION(long)
  _XFP_EXPLICIT_CONVERSION(unsigned long)
  _XFP_EXPLICIT_CONVERSION(long long)
  _XFP_EXPLICIT_CONVERSION(unsigned long long)
#undef _XFP_EXPLICIT_CONVERSION

  _XFP_API constexpr explicit operator bool() const noexcept
  {
    return !__xfp::__is_zero(*this);
  }

  _XFP_API explicit operator bool() const volatile noexcept
  {
    return !__xfp::__is_zero(__load());
  }

  [[nodiscard]] _XFP_API __basic_float operator+() const volatile noexcept
  {
    return __load();
  }

  [[nodiscard]] _XFP_API __basic_float operator-() const volatile noexcept
  {
    return -__load();
  }

  [[nodiscard]] _XFP_API constexpr __basic_float operator+() const noexcept
  {
    return *this;
  }

  [[nodiscard]] _XFP_API constexpr __basic_float operator-() const noexcept
  {
    return __xfp::__negate(*this);
  }

  _XFP_API constexpr __basic_float& operator++() noexcept
  {
    return *this = *this + from_bits(_Fmt::__one);
  }

  _XFP_API constexpr __basic_float& operator--() noexcept
  {
    return *this = *this - from_bits(_Fmt::__one);
  }

  _XFP_API constexpr __basic_float operator++(int) noexcept
  {
    const __basic_float __old = *this;
    ++*this;
    return __old;
  }

  _XFP_API constexpr __basic_float operator--(int) noexcept
  {
    const __basic_float __old = *this;
    --*this;
    return __old;
  }

  // This type's operands are not deduced, so they also take whatever converts to it: an atomic, a proxy reference.
#define _XFP_WITH_INTEGER() template <class _Integer, __if_integer_t<_Integer> = 0>
#define _XFP_OVERLOAD(_Head, _Result, _Op, _Lhs, _Rhs, ...)                                            \
  _Head [[nodiscard]] _XFP_PACK_API friend constexpr _Result operator _Op(_Lhs __a, _Rhs __b) noexcept \
  {                                                                                                    \
    return __VA_ARGS__;                                                                                \
  }
#define _XFP_OPERATOR(_Result, _Op, ...)                                                 \
  _XFP_OVERLOAD(, _Result, _Op, __basic_float, __basic_float, __VA_ARGS__)               \
  _XFP_OVERLOAD(_XFP_WITH_INTEGER(), _Result, _Op, __basic_float, _Integer, __VA_ARGS__) \
  _XFP_OVERLOAD(_XFP_WITH_INTEGER(), _Result, _Op, _Integer, __basic_float, __VA_ARGS__)
#define _XFP_ASSIGNMENT(_Head, _Op, _Rhs)                                                                     \
  _Head _XFP_PACK_API friend constexpr __basic_float& operator _Op##=(__basic_float & __a, _Rhs __b) noexcept \
  {                                                                                                           \
    return __a = __a _Op __b;                                                                                 \
  }
#define _XFP_ARITHMETIC(_Op, _Operation)                                                                     \
  _XFP_OPERATOR(__basic_float, _Op, __xfp::__calculate_as<__operation::_Operation, __basic_float>(__a, __b)) \
  _XFP_ASSIGNMENT(, _Op, __basic_float)                                                                      \
  _XFP_ASSIGNMENT(_XFP_WITH_INTEGER(), _Op, _Integer)
  _XFP_ARITHMETIC(+, __add)
  _XFP_ARITHMETIC(-, __subtract)
  _XFP_ARITHMETIC(*, __multiply)
  _XFP_ARITHMETIC(/, __divide)

  _XFP_OPERATOR(bool, ==, __xfp::__compare_as<__relation::__equal, __basic_float>(__a, __b))
  _XFP_OPERATOR(bool, !=, !(__a == __b))
  _XFP_OPERATOR(bool, <, __xfp::__compare_as<__relation::__less, __basic_float>(__a, __b))
  _XFP_OPERATOR(bool, <=, __xfp::__compare_as<__relation::__less_equal, __basic_float>(__a, __b))
  _XFP_OPERATOR(bool, >, __xfp::__compare_as<__relation::__less, __basic_float>(__b, __a))
  _XFP_OPERATOR(bool, >=, __xfp::__compare_as<__relation::__less_equal, __basic_float>(__b, __a))
#if _XFP_HAS_SPACESHIP()
  _XFP_OPERATOR(::std::partial_ordering, <=>, __xfp::__widen_to_odd<double>(__a) <=> __xfp::__widen_to_odd<double>(__b))
#endif // _XFP_HAS_SPACESHIP()
#undef _XFP_ARITHMETIC
#undef _XFP_ASSIGNMENT
#undef _XFP_OPERATOR
#undef _XFP_OVERLOAD
#undef _XFP_WITH_INTEGER
};
} // namespace cuda::__xfp

_XFP_BEGIN_NAMESPACE_CUDA

using float16     = __xfp::__portable_half;
using bfloat16    = __xfp::__portable_bf16;
using float8_e4m3 = __xfp::__portable_e4m3;
using float8_e5m2 = __xfp::__portable_e5m2;

_XFP_END_NAMESPACE_CUDA

#endif // _XFP_TYPES_BASIC_FLOAT_H

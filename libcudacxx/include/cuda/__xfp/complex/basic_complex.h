// All members and operators of cuda::std::complex for the core types.
//
// The operators are friends that name their types, because only so do they beat stock's templates over complex<T>.

#ifndef _XFP_COMPLEX_BASIC_COMPLEX_H
#define _XFP_COMPLEX_BASIC_COMPLEX_H

#include <cuda/__xfp/complex/addition.h>
#include <cuda/__xfp/complex/division.h>
#include <cuda/__xfp/complex/mixed_operators.h>
#include <cuda/__xfp/format/compare.h>

namespace cuda::__xfp::__cplx
{
#if _XFP_HAS_HOST()
// Converts as __basic_complex does, for asking what the host library constructs from that.
struct __to_host_float
{
  _XFP_HOST_API operator ::std::complex<float>() const;
};
#endif // _XFP_HAS_HOST()

template <class _Tp>
class alignas(2 * sizeof(_Tp)) __basic_complex
{
  using __complex_t = ::cuda::std::complex<_Tp>;
  using __bits_t    = __encoded<__format_of_t<_Tp>>;

  _XFP_BEFRIEND_COMPLEX_GET;

  _Tp __re_{};
  _Tp __im_{};

  template <class _From>
  static constexpr bool __is_implicit = __is_number_v<_From> && __is_implicit_v<_Tp, _From>;

  template <class _From>
  static constexpr bool __is_explicit = __is_number_v<_From> && !__is_implicit_v<_Tp, _From>;

  [[nodiscard]] _XFP_API static constexpr __bits_t __encode(_Tp __x) noexcept
  {
    return __xfp::__convert<__bits_t>(__x);
  }

  [[nodiscard]] _XFP_API static _Tp __load(const volatile _Tp& __x) noexcept
  {
    if constexpr (!__is_builtin_v<_Tp>)
    {
      return __xfp::__from_bits<_Tp>(reinterpret_cast<const volatile __bits_of_t<_Tp>&>(__x));
    }
    else
    {
      return __x;
    }
  }

  _XFP_API static void __store(volatile _Tp& __target, _Tp __x) noexcept
  {
    if constexpr (!__is_builtin_v<_Tp>)
    {
      reinterpret_cast<volatile __bits_of_t<_Tp>&>(__target) = __xfp::__to_bits(__x);
    }
    else
    {
      __target = __x;
    }
  }

public:
  using value_type = _Tp;

  __basic_complex() = default;

  // From the type itself, also in braces, or from one derived from it.
  template <class _From = _Tp, ::cuda::std::enable_if_t<::cuda::std::is_convertible_v<_From*, _Tp*>, int> = 0>
  _XFP_API constexpr __basic_complex(const _From& __re) noexcept
      : __re_(static_cast<const _Tp&>(__re))
  {}

  // `complex<T> z = 0`. Stock's complex<__half> does not allow it, and its users' overloads rely on that.
  template <class _From,
            ::cuda::std::enable_if_t<!__is_toolkit_v<_Tp> && !__is_extended_v<_From> && __is_implicit<_From>, long> = 0>
  _XFP_API constexpr __basic_complex(_From __re) noexcept
      : __re_(__xfp::__cast<_Tp>(__re))
  {}

  _XFP_API constexpr __basic_complex(__part_argument<_Tp> __re, __part_argument<_Tp> __im = {}) noexcept
      : __re_(__re.__part)
      , __im_(__im.__part)
  {}

  template <
    class _Re,
    class _Im                     = _Tp,
    ::cuda::std::enable_if_t<__is_number_v<_Re> && __is_number_v<_Im> && (__is_explicit<_Re> || __is_explicit<_Im>),
                             int> = 0>
  _XFP_API constexpr explicit __basic_complex(_Re __re, _Im __im = _Im{}) noexcept
      : __re_(__xfp::__cast<_Tp>(__re))
      , __im_(__xfp::__cast<_Tp>(__im))
  {}

#define _XFP_CONVERTING_CONSTRUCTOR(_Complex, _Condition, ...)                 \
  template <class _From, ::cuda::std::enable_if_t<_Condition<_From>, int> = 0> \
  _XFP_API __VA_ARGS__ __basic_complex(const _Complex<_From>& __z) noexcept    \
      : __re_(__xfp::__cast<_Tp>(__cplx::__part(__z, 0)))                      \
      , __im_(__xfp::__cast<_Tp>(__cplx::__part(__z, 1)))                      \
  {}
  _XFP_CONVERTING_CONSTRUCTOR(::cuda::std::complex, __is_implicit, constexpr)
  _XFP_CONVERTING_CONSTRUCTOR(::cuda::std::complex, __is_explicit, constexpr explicit)
#if _XFP_HAS_HOST()
  _XFP_CONVERTING_CONSTRUCTOR(::std::complex, __is_implicit, )
  _XFP_CONVERTING_CONSTRUCTOR(::std::complex, __is_explicit, explicit)

  _XFP_HOST_API constexpr operator ::std::complex<_Tp>() const noexcept
  {
    return {__re_, __im_};
  }

  _XFP_HOST_API constexpr operator ::std::complex<float>() const noexcept
  {
    return {__xfp::__convert<float>(__re_), __xfp::__convert<float>(__im_)};
  }

  // Before C++23, std::complex<double> constructs from the above, and this would make that ambiguous.
  template <class _Wide,
            ::cuda::std::enable_if_t<::cuda::std::is_same_v<_Wide, double>, int>                       = 0,
            ::cuda::std::enable_if_t<!__is_constructible(::std::complex<_Wide>, __to_host_float), int> = 0>
  _XFP_HOST_API constexpr explicit operator ::std::complex<_Wide>() const noexcept
  {
    return {__xfp::__convert<_Wide>(__re_), __xfp::__convert<_Wide>(__im_)};
  }
#endif // _XFP_HAS_HOST()
#undef _XFP_CONVERTING_CONSTRUCTOR

  // Explicit both ways, because a vector multiplies part by part.
  template <class _Vector, ::cuda::std::enable_if_t<::cuda::std::is_same_v<_Vector, __vector_t<_Tp>>, int> = 0>
  _XFP_API constexpr explicit __basic_complex(const _Vector& __vector) noexcept
      : __re_(__xfp::__convert<_Tp>(__vector.x))
      , __im_(__xfp::__convert<_Tp>(__vector.y))
  {}

  _XFP_API explicit operator __vector_t<_Tp>() const noexcept
  {
    using _Element = decltype(__vector_t<_Tp>::x);
    return {__xfp::__convert<_Element>(__re_), __xfp::__convert<_Element>(__im_)};
  }

  [[nodiscard]] _XFP_API constexpr _Tp real() const noexcept
  {
    return __re_;
  }

  [[nodiscard]] _XFP_API constexpr _Tp imag() const noexcept
  {
    return __im_;
  }

  _XFP_API constexpr void real(__part_argument<_Tp> __re) noexcept
  {
    __re_ = __re.__part;
  }

  _XFP_API constexpr void imag(__part_argument<_Tp> __im) noexcept
  {
    __im_ = __im.__part;
  }

  // The standard's signatures, for taking their addresses. As templates they lose a tie to the two above.
  template <class = void>
  _XFP_API constexpr void real(_Tp __re) noexcept
  {
    __re_ = __re;
  }

  template <class = void>
  _XFP_API constexpr void imag(_Tp __im) noexcept
  {
    __im_ = __im;
  }

  [[nodiscard]] _XFP_API _Tp real() const volatile noexcept
  {
    return __load(__re_);
  }

  [[nodiscard]] _XFP_API _Tp imag() const volatile noexcept
  {
    return __load(__im_);
  }

  _XFP_API void real(__part_argument<_Tp> __re) volatile noexcept
  {
    __store(__re_, __re.__part);
  }

  _XFP_API void imag(__part_argument<_Tp> __im) volatile noexcept
  {
    __store(__im_, __im.__part);
  }

  // The kernels work on bits, so that the types of one format share them.
  [[nodiscard]] _XFP_API constexpr __parts<__bits_t> __unpack() const noexcept
  {
    return {__encode(__re_), __encode(__im_)};
  }

  [[nodiscard]] _XFP_API static constexpr __complex_t __pack(__parts<__bits_t> __z) noexcept
  {
    return {__xfp::__convert<_Tp>(__z.__re), __xfp::__convert<_Tp>(__z.__im)};
  }

  [[nodiscard]] _XFP_API static constexpr _Tp __pack(__bits_t __x) noexcept
  {
    return __xfp::__convert<_Tp>(__x);
  }

#define _XFP_BINARY(_Op, _Lhs, _Rhs, ...)                                                                     \
  [[nodiscard]] _XFP_API friend constexpr __complex_t operator _Op(const _Lhs& __x, const _Rhs& __y) noexcept \
  {                                                                                                           \
    return __VA_ARGS__;                                                                                       \
  }
  _XFP_BINARY(+, __complex_t, __complex_t, __pack(__cplx::__sum(__x.__unpack(), __y.__unpack())))
  _XFP_BINARY(-, __complex_t, __complex_t, __pack(__cplx::__difference(__x.__unpack(), __y.__unpack())))
  _XFP_BINARY(*, __complex_t, __complex_t, __pack(__cplx::__product(__x.__unpack(), __y.__unpack())))
  _XFP_BINARY(/, __complex_t, __complex_t, __pack(__cplx::__quotient(__x.__unpack(), __y.__unpack())))

  _XFP_BINARY(+, __complex_t, _Tp, {__xfp::__add(__x.real(), __y), __x.imag()})
  _XFP_BINARY(-, __complex_t, _Tp, {__xfp::__subtract(__x.real(), __y), __x.imag()})
  _XFP_BINARY(*, __complex_t, _Tp, __pack(__cplx::__scaled(__x.__unpack(), __encode(__y))))
  _XFP_BINARY(/, __complex_t, _Tp, {__xfp::__divide(__x.real(), __y), __xfp::__divide(__x.imag(), __y)})

  _XFP_BINARY(+, _Tp, __complex_t, __y + __x)
  _XFP_BINARY(-, _Tp, __complex_t, -__y + __x)
  _XFP_BINARY(*, _Tp, __complex_t, __y* __x)
  _XFP_BINARY(/, _Tp, __complex_t, __complex_t(__x) / __y)
#undef _XFP_BINARY

  [[nodiscard]] _XFP_API friend constexpr __complex_t operator-(const __complex_t& __z) noexcept
  {
    return {__xfp::__negate(__z.real()), __xfp::__negate(__z.imag())};
  }

  // The member that takes a complex is a template, so that `z *= {}` picks the other one, as in stock.
#define _XFP_ASSIGN_OWN(_Op, _Rhs, ...)                                                  \
  __VA_ARGS__ _XFP_API constexpr __complex_t& operator _Op##=(const _Rhs & __y) noexcept \
  {                                                                                      \
    auto& __z  = static_cast<__complex_t&>(*this);                                       \
    return __z = __z _Op __y;                                                            \
  }
#define _XFP_ASSIGN_THROUGH(_Op)                                    \
  _XFP_API friend constexpr __complex_t& operator _Op##=(           \
    __reference<__complex_t> __z, const __complex_t & __y) noexcept \
  {                                                                 \
    return __z.__target _Op## = __y;                                \
  }
#define _XFP_ASSIGN_MIXED(_Op, _Rhs)                                                                   \
  template <class _Up, class = __mixed<__complex_t, _Rhs>>                                             \
  _XFP_API friend constexpr __complex_t& operator _Op##=(__complex_t & __z, const _Rhs & __y) noexcept \
  {                                                                                                    \
    return __cplx::__assign_result(__z, __z _Op __y);                                                  \
  }
#define _XFP_ASSIGN_TO(_Op, _Lhs)                                                               \
  _XFP_API friend constexpr _Lhs& operator _Op##=(_Lhs & __z, const __complex_t & __y) noexcept \
  {                                                                                             \
    return __z = __z _Op __y;                                                                   \
  }
#define _XFP_COMPOUND(_Op)                                   \
  _XFP_ASSIGN_OWN(_Op, __complex_t, template <class = void>) \
  _XFP_ASSIGN_OWN(_Op, _Tp, )                                \
  _XFP_ASSIGN_THROUGH(_Op)                                   \
  _XFP_ASSIGN_MIXED(_Op, _Up)                                \
  _XFP_ASSIGN_MIXED(_Op, ::cuda::std::complex<_Up>)          \
  _XFP_ASSIGN_TO(_Op, ::cuda::std::complex<float>)           \
  _XFP_ASSIGN_TO(_Op, ::cuda::std::complex<double>)
  _XFP_COMPOUND(+)
  _XFP_COMPOUND(-)
  _XFP_COMPOUND(*)
  _XFP_COMPOUND(/)
#undef _XFP_COMPOUND
#undef _XFP_ASSIGN_TO
#undef _XFP_ASSIGN_MIXED
#undef _XFP_ASSIGN_THROUGH
#undef _XFP_ASSIGN_OWN

#define _XFP_EQUALITY(_Head, _Lhs, _Rhs, ...)                                                              \
  _Head [[nodiscard]] _XFP_API friend constexpr bool operator==(const _Lhs& __x, const _Rhs& __y) noexcept \
  {                                                                                                        \
    return __VA_ARGS__;                                                                                    \
  }                                                                                                        \
  _Head [[nodiscard]] _XFP_API friend constexpr bool operator!=(const _Lhs& __x, const _Rhs& __y) noexcept \
  {                                                                                                        \
    return !(__x == __y);                                                                                  \
  }
  _XFP_EQUALITY(,
                __complex_t,
                __complex_t,
                __xfp::__compare<__relation::__equal>(__x.real(), __y.real())
                  && __xfp::__compare<__relation::__equal>(__x.imag(), __y.imag()))
  _XFP_EQUALITY(, __complex_t, _Tp, __x == __complex_t(__y))
  _XFP_EQUALITY(, _Tp, __complex_t, __y == __x)
#if _XFP_HAS_HOST()
  _XFP_EQUALITY(template <class _Up>, __complex_t, ::std::complex<_Up>, __cplx::operator==(__x, __y))
  _XFP_EQUALITY(template <class _Up>, ::std::complex<_Up>, __complex_t, __y == __x)
#endif // _XFP_HAS_HOST()
#undef _XFP_EQUALITY

#if _XFP_HAS_HOST()
  template <class _CharT, class _Traits>
  friend ::std::basic_ostream<_CharT, _Traits>& operator<<(::std::basic_ostream<_CharT, _Traits>& __stream,
                                                           const __complex_t& __z)
  {
    return __stream << static_cast<::std::complex<float>>(__z);
  }

  template <class _CharT, class _Traits>
  friend ::std::basic_istream<_CharT, _Traits>& operator>>(::std::basic_istream<_CharT, _Traits>& __stream,
                                                           __complex_t& __z)
  {
    if (::std::complex<double> __read; __stream >> __read)
    {
      __z = __complex_t(__read);
    }
    return __stream;
  }
#endif // _XFP_HAS_HOST()
};
} // namespace cuda::__xfp::__cplx

#endif // _XFP_COMPLEX_BASIC_COMPLEX_H

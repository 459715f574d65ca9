// The types that can initialize a complex number or be its other operand, and the common type of two operands.

#ifndef _XFP_COMPLEX_OPERANDS_H
#define _XFP_COMPLEX_OPERANDS_H

#include <cuda/__xfp/base/attributes.h>
#include <cuda/__xfp/base/complex.h>
#include <cuda/__xfp/format/cast.h>
#include <cuda/__xfp/format/rank.h>

#if _XFP_HAS_HOST()
#  include <complex>
#endif // _XFP_HAS_HOST()

namespace cuda::__xfp::__cplx
{
// C++23's rule, except that the toolkit types narrow from float implicitly, as they do in stock.
template <class _To, class _From>
inline constexpr bool __is_implicit_v =
  __converts_implicitly_v<_To, _From> || (__is_toolkit_v<_To> && __is_standard_float_v<_From>);

// An argument for one part. Being a conversion itself, it keeps a float from becoming a complex implicitly, as it would
// through a constructor template: a call with a float to f(complex<float>) and f(complex<__half>) would be ambiguous.
template <class _Tp>
struct __part_argument
{
  _Tp __part{};

  __part_argument() = default;

  template <class _From, ::cuda::std::enable_if_t<__is_number_v<_From> && __is_implicit_v<_Tp, _From>, int> = 0>
  _XFP_API constexpr __part_argument(_From __x) noexcept
      : __part(__xfp::__cast<_Tp>(__x))
  {}

  // A wrapper or a proxy reference, whose conversion may be a host function.
  _XFP_EXEC_CHECK_DISABLE
  template <class _From,
            ::cuda::std::enable_if_t<!__is_number_v<::cuda::std::remove_cvref_t<_From>>, int> = 0,
            ::cuda::std::enable_if_t<::cuda::std::is_convertible_v<_From, _Tp>, int>          = 0>
  _XFP_API constexpr __part_argument(_From&& __x) // NOLINT(bugprone-forwarding-reference-overload)
      : __part(__unwrap(static_cast<_From&&>(__x)))
  {}

  [[nodiscard]] _XFP_API static constexpr _Tp __unwrap(const _Tp& __x) noexcept
  {
    return __x;
  }
};

// The left operand of a compound assignment when that is a proxy, such as std::reference_wrapper. A complex itself
// prefers the member operator, since this is a user-defined conversion.
template <class _Target>
struct __reference
{
  _Target& __target;

  _XFP_EXEC_CHECK_DISABLE
  template <class _From, ::cuda::std::enable_if_t<::cuda::std::is_convertible_v<_From, _Target&>, int> = 0>
  _XFP_API constexpr __reference(_From&& __x) // NOLINT(bugprone-forwarding-reference-overload)
      : __target(static_cast<_From&&>(__x))
  {}
};

enum class __kind
{
  __real_number,
  __cuda_complex,
  __host_complex,
};

template <class _Part, __kind _Kind>
struct __operand
{
  using __part_t                     = _Part;
  static constexpr __kind __category = _Kind;
};

// Overloads on pointers, so that a class derived from a complex counts as one.
template <class _Tp, ::cuda::std::enable_if_t<__is_number_v<_Tp>, int> = 0>
_XFP_API __operand<_Tp, __kind::__real_number> __classify(const _Tp*);

template <class _Tp, ::cuda::std::enable_if_t<__is_number_v<_Tp>, int> = 0>
_XFP_API __operand<_Tp, __kind::__cuda_complex> __classify(const ::cuda::std::complex<_Tp>*);

#if _XFP_HAS_HOST()
template <class _Tp, ::cuda::std::enable_if_t<__is_number_v<_Tp>, int> = 0>
_XFP_API __operand<_Tp, __kind::__host_complex> __classify(const ::std::complex<_Tp>*);
#endif // _XFP_HAS_HOST()

// A substitution failure for any other type.
template <class _Tp>
using __operand_t = decltype(__cplx::__classify(static_cast<::cuda::std::remove_cv_t<_Tp>*>(nullptr)));

template <class _Tp>
using __part_of_t = typename __operand_t<_Tp>::__part_t;

template <class _Tp>
[[nodiscard]] _XFP_API constexpr _Tp __part(const ::cuda::std::complex<_Tp>& __z, int __index) noexcept
{
  return __index == 0 ? __z.real() : __z.imag();
}

#if _XFP_HAS_HOST()
// The members of std::complex are host functions, but it is laid out as an array.
template <class _Tp>
[[nodiscard]] _XFP_API _Tp __part(const ::std::complex<_Tp>& __z, int __index) noexcept
{
  return reinterpret_cast<const _Tp(&)[2]>(__z)[__index];
}
#endif // _XFP_HAS_HOST()

// One of the two is a core type. Of two types with one format, the portable wins.
template <class _Lhs, class _Rhs>
struct __common_part
{
  using __promoted =
    ::cuda::std::conditional_t<__is_portable_v<_Rhs>, __promote_t<_Rhs, _Lhs>, __promote_t<_Lhs, _Rhs>>;

  static constexpr bool __exists = !::cuda::std::is_same_v<__promoted, void>;

  using type = ::cuda::std::conditional_t<__exists, __promoted, _Lhs>;

  // A real operand stays real. As a complex number its zero imaginary part would turn an infinite product into NaN.
  template <class _To = type, class _Tp>
  [[nodiscard]] _XFP_API static constexpr auto __promote(const _Tp& __x) noexcept
  {
    static_assert(__exists,
                  "Neither operand's format holds all values of the other's (as with half and bf16), so they have no "
                  "common complex type. Convert one operand explicitly, or both to complex<float>.");
    if constexpr (__operand_t<_Tp>::__category == __kind::__real_number)
    {
      return __xfp::__cast<_To>(__x);
    }
    else
    {
      return ::cuda::std::complex<_To>(__xfp::__cast<_To>(__cplx::__part(__x, 0)),
                                       __xfp::__cast<_To>(__cplx::__part(__x, 1)));
    }
  }
};

// Whether one operand is a complex of a core type, and the other is a number or a complex of another type.
template <class _Lhs, class _Rhs, class _Left = __operand_t<_Lhs>, class _Right = __operand_t<_Rhs>>
inline constexpr bool __is_mixed_v =
  ((_Left::__category == __kind::__cuda_complex && __is_core_v<typename _Left::__part_t>)
   || (_Right::__category == __kind::__cuda_complex && __is_core_v<typename _Right::__part_t>) )
  && (!::cuda::std::is_same_v<typename _Left::__part_t, typename _Right::__part_t>
      || _Left::__category == __kind::__host_complex || _Right::__category == __kind::__host_complex);

template <class _Lhs, class _Rhs, ::cuda::std::enable_if_t<__is_mixed_v<_Lhs, _Rhs>, int> = 0>
using __mixed = __common_part<__part_of_t<_Lhs>, __part_of_t<_Rhs>>;

// The toolkit's vector of two, for the formats that have one with named parts.
template <class _Fmt>
struct __no_vector;

template <class _Tp, class _Fmt = __format_of_t<_Tp>>
using __vector_t = ::cuda::std::conditional_t<
  ::cuda::std::is_same_v<_Fmt, __binary16>,
  ::__half2,
  ::cuda::std::conditional_t<::cuda::std::is_same_v<_Fmt, __bfloat16>, ::__nv_bfloat162, __no_vector<_Fmt>>>;
} // namespace cuda::__xfp::__cplx

#endif // _XFP_COMPLEX_OPERANDS_H

// The types that xfp supports, each with its format.
//
// The lists are macros because stock's class templates take one type parameter, so that C++17 can only specialize
// them type by type. Everything else is a template over __format_of_t.

#ifndef _XFP_FORMAT_TYPE_LIST_H
#define _XFP_FORMAT_TYPE_LIST_H

#include <cuda/__xfp/base/builtin_types.h>
#include <cuda/__xfp/base/toolkit.h>
#include <cuda/__xfp/format/descriptor.h>

namespace cuda::__xfp
{
// The class behind cuda::float16 and its family.
template <class _Fmt>
class __basic_float;

// The lists below repeat these hundreds of times, and an alias is quicker to parse than a template-id.
using __portable_half = __basic_float<__binary16>;
using __portable_bf16 = __basic_float<__bfloat16>;
using __portable_e4m3 = __basic_float<__e4m3>;
using __portable_e5m2 = __basic_float<__e5m2>;

// A value of a format, in no particular C++ type. Code that works on it is instantiated once per format.
template <class _Fmt>
struct __encoded
{
  typename _Fmt::__bits_t __bits;
};
} // namespace cuda::__xfp

// clang-format off

// Each row is _Row(_Do, supported, type, descriptor).
#define _XFP_CORE_TOOLKIT_ROWS(_Row, _Do)                     \
  _Row(_Do, _XFP_HAS_NVFP16(), ::__half,        __binary16)   \
  _Row(_Do, _XFP_HAS_NVBF16(), ::__nv_bfloat16, __bfloat16)   \
  _Row(_Do, _XFP_HAS_NVFP8(),  ::__nv_fp8_e4m3, __e4m3)       \
  _Row(_Do, _XFP_HAS_NVFP8(),  ::__nv_fp8_e5m2, __e5m2)

#define _XFP_TOOLKIT_ROWS(_Row, _Do)                          \
  _XFP_CORE_TOOLKIT_ROWS(_Row, _Do)                           \
  _Row(_Do, _XFP_HAS_NVFP8(),  ::__nv_fp8_e8m0, __e8m0)       \
  _Row(_Do, _XFP_HAS_NVFP6(),  ::__nv_fp6_e2m3, __e2m3)       \
  _Row(_Do, _XFP_HAS_NVFP6(),  ::__nv_fp6_e3m2, __e3m2)       \
  _Row(_Do, _XFP_HAS_NVFP4(),  ::__nv_fp4_e2m1, __e2m1)

#define _XFP_PORTABLE_ROWS(_Row, _Do)                      \
  _Row(_Do, 1, ::cuda::__xfp::__portable_half, __binary16) \
  _Row(_Do, 1, ::cuda::__xfp::__portable_bf16, __bfloat16) \
  _Row(_Do, 1, ::cuda::__xfp::__portable_e4m3, __e4m3)     \
  _Row(_Do, 1, ::cuda::__xfp::__portable_e5m2, __e5m2)

#define _XFP_BUILTIN_ROWS(_Row, _Do)                   \
  _Row(_Do, _XFP_HAS_FLOAT16(),  _Float16, __binary16) \
  _Row(_Do, _XFP_HAS_BFLOAT16(), __bf16,   __bfloat16)

#define _XFP_STANDARD_ROWS(_Row, _Do) \
  _Row(_Do, 1, float,  __binary32)    \
  _Row(_Do, 1, double, __binary64)

// clang-format on

#define _XFP_WHEN_0(...)
#define _XFP_WHEN_1(...)   __VA_ARGS__
#define _XFP_WHEN_IS(_Bit) _XFP_WHEN_##_Bit
#define _XFP_WHEN(_Bit)    _XFP_WHEN_IS(_Bit)

#define _XFP_ANY_ROW(_Do, _Supported, _Tp, _Fmt)       _Do(_Tp, ::cuda::__xfp::_Fmt)
#define _XFP_SUPPORTED_ROW(_Do, _Supported, _Tp, _Fmt) _XFP_WHEN(_Supported)(_Do(_Tp, ::cuda::__xfp::_Fmt))

// Each of these expands _Do(type, descriptor) for a group of types.
#define _XFP_FOR_EACH_TOOLKIT_TYPE(_Do)  _XFP_TOOLKIT_ROWS(_XFP_SUPPORTED_ROW, _Do)
#define _XFP_FOR_EACH_PORTABLE_TYPE(_Do) _XFP_PORTABLE_ROWS(_XFP_SUPPORTED_ROW, _Do)
#define _XFP_FOR_EACH_BUILTIN_TYPE(_Do)  _XFP_BUILTIN_ROWS(_XFP_SUPPORTED_ROW, _Do)
#define _XFP_FOR_EACH_STANDARD_TYPE(_Do) _XFP_STANDARD_ROWS(_XFP_SUPPORTED_ROW, _Do)
#define _XFP_FOR_EACH_EXTENDED_TYPE(_Do) \
  _XFP_FOR_EACH_TOOLKIT_TYPE(_Do) _XFP_FOR_EACH_PORTABLE_TYPE(_Do) _XFP_FOR_EACH_BUILTIN_TYPE(_Do)

// Includes the toolkit types that are switched off.
#define _XFP_FOR_EACH_KNOWN_TYPE(_Do)  \
  _XFP_TOOLKIT_ROWS(_XFP_ANY_ROW, _Do) \
  _XFP_FOR_EACH_PORTABLE_TYPE(_Do) _XFP_FOR_EACH_BUILTIN_TYPE(_Do) _XFP_FOR_EACH_STANDARD_TYPE(_Do)

// The types with arithmetic, for which __is_core_v holds.
#define _XFP_FOR_EACH_CORE_TYPE(_Do) \
  _XFP_CORE_TOOLKIT_ROWS(_XFP_SUPPORTED_ROW, _Do) _XFP_FOR_EACH_PORTABLE_TYPE(_Do) _XFP_FOR_EACH_BUILTIN_TYPE(_Do)

// The types whose cuda::std traits and limits are ours.
#if defined(XFP_NO_STD_TRAITS)
#  define _XFP_FOR_EACH_TYPE_WITH_TRAITS(_Do) _XFP_FOR_EACH_PORTABLE_TYPE(_Do)
#else // ^^^ XFP_NO_STD_TRAITS ^^^ / vvv !XFP_NO_STD_TRAITS vvv
#  define _XFP_FOR_EACH_TYPE_WITH_TRAITS(_Do) _XFP_FOR_EACH_EXTENDED_TYPE(_Do)
#endif // XFP_NO_STD_TRAITS

_XFP_BEGIN_NAMESPACE_CUDA

// A library's own type joins the lists above by a specialization with `using as = __half;` or another of their types.
template <class _Tp>
struct fp_adopt
{};

_XFP_END_NAMESPACE_CUDA

namespace cuda::__xfp
{
template <class _Tp, class = void>
inline constexpr bool __is_adopted_v = false;

template <class _Tp>
inline constexpr bool
  __is_adopted_v<_Tp, decltype(void(sizeof(typename fp_adopt<::cuda::std::remove_cv_t<_Tp>>::as*)))> = true;

template <class _Tp, bool = __is_adopted_v<_Tp>>
struct __format_of
{
  using type = void;
};

template <class _Tp>
struct __format_of<_Tp, true>
{
  using __named = typename __format_of<typename fp_adopt<_Tp>::as>::type;

  // A wrong `as` still gets a format, so that its message is the only error.
  using type = ::cuda::std::conditional_t<::cuda::std::is_same_v<__named, void>, __binary32, __named>;

  static_assert(type::__width < 32,
                "cuda::fp_adopt<T>::as must be a 16-, 8-, 6- or 4-bit type that xfp supports and that is not switched "
                "off, such as __half or cuda::float16.");
  static_assert(type::__width >= 32 || sizeof(_Tp) == sizeof(typename type::__bits_t),
                "cuda::fp_adopt<T>: T does not have the size of fp_adopt<T>::as. Name the right type there, or convert "
                "with T's own functions.");
  static_assert(__is_trivially_copyable(_Tp),
                "cuda::fp_adopt<T>: T is not trivially copyable, so its bits cannot stand for it. Convert with T's own "
                "functions.");
};

template <class _Fmt>
struct __format_of<__encoded<_Fmt>, false>
{
  using type = _Fmt;
};

#define _XFP_DEFINE_FORMAT_OF(_Tp, _Fmt) \
  template <>                            \
  struct __format_of<_Tp>                \
  {                                      \
    using type = _Fmt;                   \
  };
_XFP_FOR_EACH_EXTENDED_TYPE(_XFP_DEFINE_FORMAT_OF)
_XFP_FOR_EACH_STANDARD_TYPE(_XFP_DEFINE_FORMAT_OF)
#undef _XFP_DEFINE_FORMAT_OF

// The descriptor of _Tp, or void for a type that is unsupported or switched off.
template <class _Tp>
using __format_of_t = typename __format_of<::cuda::std::remove_cv_t<_Tp>>::type;

template <class _Tp>
using __bits_of_t = typename __format_of_t<_Tp>::__bits_t;

template <class _Tp, class _Fmt>
inline constexpr bool __has_format_v = ::cuda::std::is_same_v<__format_of_t<_Tp>, _Fmt>;

// Any supported type, float and double included.
template <class _Tp>
inline constexpr bool __is_float_v = !__has_format_v<_Tp, void>;

// A toolkit type whose header is missing, or that a CCCL_DISABLE_*_SUPPORT macro has turned off.
#define _XFP_OR_IS(_Do, _Supported, _Known, _Fmt) || (!(_Supported) && ::cuda::std::is_same_v<_Tp, _Known>)
template <class _Tp>
inline constexpr bool __is_switched_off_v = false _XFP_TOOLKIT_ROWS(_XFP_OR_IS, );
#undef _XFP_OR_IS

// A supported type narrower than float.
template <class _Tp>
inline constexpr bool __is_extended_v =
  __is_float_v<_Tp> && !__has_format_v<_Tp, __binary32> && !__has_format_v<_Tp, __binary64>;

template <class _Tp, bool = __is_float_v<_Tp>>
inline constexpr bool __has_arithmetic_v = false;

template <class _Tp>
inline constexpr bool __has_arithmetic_v<_Tp, true> = __format_of_t<_Tp>::__has_arithmetic;

// A type of format half, bf16, e4m3 or e5m2.
template <class _Tp>
inline constexpr bool __is_core_v = __is_extended_v<_Tp> && __has_arithmetic_v<_Tp>;

// The compiler's own _Float16 or __bf16.
template <class _Tp>
inline constexpr bool __is_builtin_v = false;

#define _XFP_MARK_BUILTIN(_Tp, _Fmt) \
  template <>                        \
  inline constexpr bool __is_builtin_v<_Tp> = true;
_XFP_FOR_EACH_BUILTIN_TYPE(_XFP_MARK_BUILTIN)
#undef _XFP_MARK_BUILTIN

// cuda::float16 or one of its family.
template <class _Tp>
inline constexpr bool __is_portable_v =
  ::cuda::std::is_same_v<::cuda::std::remove_cv_t<_Tp>, __basic_float<__format_of_t<_Tp>>>;

template <class _Tp>
inline constexpr bool __is_toolkit_v = __is_extended_v<_Tp> && !__is_portable_v<_Tp> && !__is_adopted_v<_Tp>
                                       && !__is_builtin_v<::cuda::std::remove_cv_t<_Tp>>;
} // namespace cuda::__xfp

#endif // _XFP_FORMAT_TYPE_LIST_H

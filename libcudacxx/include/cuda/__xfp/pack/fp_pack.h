// The class cuda::fp_pack: its storage, constructors, lanes, loads and stores.

#ifndef _XFP_PACK_FP_PACK_H
#define _XFP_PACK_FP_PACK_H

#include <cuda/__xfp/format/cast.h>
#include <cuda/__xfp/pack/cache_hints.h>

namespace cuda::__xfp
{
template <class _Tp>
inline constexpr bool __is_lane_v = __is_float_v<_Tp> && !__has_format_v<_Tp, __binary64>;

// What a constructor converts to a lane.
template <class _Tp>
inline constexpr bool __is_lane_source_v = __is_float_v<_Tp> || ::cuda::std::is_integral_v<_Tp>;

// Whether a toolkit type, such as __half2 or float4, has the layout of _Np lanes of _Fmt. toolkit.h lists them.
template <class _Vector, class _Fmt, int _Np>
inline constexpr bool __is_vector_of_v = false;

// Checks a pack's parameters. Wrong ones still get a valid layout, so that the message is the only error. As the pack's
// base, it also leads argument-dependent lookup to the operators and math functions in this namespace.
template <class _Tp, int _Np>
struct __pack_layout
{
  using __format = __format_of_t<::cuda::std::conditional_t<__is_lane_v<_Tp>, _Tp, float>>;

  static constexpr bool __valid_length = _Np >= 1 && _Np <= 128 && (_Np & (_Np - 1)) == 0;
  static constexpr int __bytes         = __valid_length ? (_Np * __format::__width + 7) / 8 : 1;

  static_assert(
    __is_lane_v<_Tp>,
    "cuda::fp_pack holds float or one of xfp's 16-, 8-, 6- and 4-bit types. This type is none of them, or "
    "its support is off: check for a CCCL_DISABLE_*_SUPPORT macro. For fp6 and fp4, use CUDA 12.8 or newer.");
  static_assert(__valid_length, "The length of a cuda::fp_pack must be a power of two from 1 to 128.");
  static_assert(!__valid_length || _Np * __format::__width % 8 == 0,
                "A cuda::fp_pack must fill whole bytes. Use at least 2 lanes of fp4, or 4 of fp6.");
};
} // namespace cuda::__xfp

_XFP_BEGIN_NAMESPACE_CUDA

// _Np values of _Tp, stored densely. Lane 0 is in the lowest bits of the first byte.
template <class _Tp, int _Np>
class fp_pack : __xfp::__pack_layout<_Tp, _Np>
{
  using __layout = __xfp::__pack_layout<_Tp, _Np>;
  using __format = typename __layout::__format;

  static constexpr int __width = __format::__width;

public:
  using value_type = _Tp;
  using __bits_t   = __xfp::__bit_string<__layout::__bytes>;

  __bits_t __bits;

  fp_pack() = default;

  // Broadcasts. It is implicit only from the lanes' own format.
  template <class _Up, ::cuda::std::enable_if_t<__xfp::__has_format_v<_Up, __format>, int> = 0>
  _XFP_PACK_API constexpr fp_pack(_Up __value) noexcept
      : __bits{}
  {
    // A product, because ptxas folds any other copy of a half into the instructions that use it. Hopper can then issue
    // those to only one of its two pipelines.
    constexpr int __copies = 32 % __width == 0 && _Np * __width >= 32 ? 32 / __width : 1;
    const unsigned __run =
      __xfp::__to_bits(__value) * (__xfp::__low_bits(__copies * __width) / __xfp::__low_bits(__width));
    _XFP_UNROLL
    for (int __i = 0; __i < _Np; __i += __copies)
    {
      __bits.__set_field(__i * __width, __copies * __width, __run);
    }
  }

  template <class _Up,
            ::cuda::std::enable_if_t<__xfp::__is_lane_source_v<_Up> && !__xfp::__has_format_v<_Up, __format>, int> = 0>
  _XFP_PACK_API constexpr explicit fp_pack(_Up __value) noexcept
      : fp_pack(__xfp::__cast<__xfp::__encoded<__format>>(__value))
  {}

  template <class... _Up,
            ::cuda::std::enable_if_t<(sizeof...(_Up) > 1) && (__xfp::__is_lane_source_v<_Up> && ...), int> = 0,
            ::cuda::std::enable_if_t<sizeof...(_Up) == _Np, int>                                           = 0>
  _XFP_PACK_API constexpr fp_pack(_Up... __values) noexcept
      : __bits{}
  {
    int __i = 0;
    (__assign(__i++, __values), ...);
  }

  // Lane i is __generator(i), called in ascending order.
  _XFP_EXEC_CHECK_DISABLE
  template <class _Generator, class = decltype((*static_cast<_Generator*>(nullptr))(0))>
  _XFP_PACK_API constexpr explicit fp_pack(_Generator __generator)
      : __bits{}
  {
    _XFP_UNROLL
    for (int __i = 0; __i < _Np; ++__i)
    {
      __assign(__i, __generator(__i));
    }
  }

  template <class _Vector, ::cuda::std::enable_if_t<__xfp::__is_vector_of_v<_Vector, __format, _Np>, int> = 0>
  _XFP_PACK_API fp_pack(const _Vector& __vector) noexcept
      : __bits(__xfp::__load_aligned<__bits_t>(&__vector))
  {}

  template <class _Vector, ::cuda::std::enable_if_t<__xfp::__is_vector_of_v<_Vector, __format, _Np>, int> = 0>
  _XFP_PACK_API operator _Vector() const noexcept
  {
    _Vector __vector;
    __xfp::__store_aligned(&__vector, __bits);
    return __vector;
  }

  [[nodiscard]] _XFP_PACK_API static constexpr int size() noexcept
  {
    return _Np;
  }

  // The result is const, so that p[i] = x, which would change only a copy, does not compile.
  [[nodiscard]] _XFP_PACK_API constexpr ::cuda::std::conditional_t<__is_class(_Tp), const _Tp, _Tp>
  operator[](int __index) const noexcept
  {
    _XFP_ASSERT(__index >= 0 && __index < _Np, "cuda::fp_pack: lane index out of range");
    return __xfp::__from_bits<_Tp>(__bits.__field(__index * __width, __width));
  }

  _XFP_PACK_API constexpr void set(int __index, _Tp __value) noexcept
  {
    _XFP_ASSERT(__index >= 0 && __index < _Np, "cuda::fp_pack: lane index out of range");
    __assign(__index, __value);
  }

  // __source must be aligned like the pack. Each load and store may end in a hint from cuda::fp_cache.
  template <class _Up, class _Hint = __xfp::__no_cache_hint, __xfp::__if_cache_hint_t<_Hint> = 0>
  [[nodiscard]] _XFP_PACK_API static fp_pack load(const _Up* __source, _Hint __hint = _Hint{}) noexcept
  {
    __check_element<_Up>();
    _XFP_ASSERT(__xfp::__is_aligned_for<fp_pack>(__source), "cuda::fp_pack: misaligned load; use load(pointer, count)");
    fp_pack __result;
    __result.__bits = __xfp::__load_hinted<__bits_t>(__source, __hint);
    return __result;
  }

  template <class _Up, class _Hint = __xfp::__no_cache_hint, __xfp::__if_cache_hint_t<_Hint> = 0>
  _XFP_PACK_API void store(_Up* __target, _Hint __hint = _Hint{}) const noexcept
  {
    __check_element<_Up>();
    _XFP_ASSERT(__xfp::__is_aligned_for<fp_pack>(__target),
                "cuda::fp_pack: misaligned store; use store(pointer, count)");
    __xfp::__store_hinted(__target, __bits, __hint);
  }

  // Reads the first __count lanes, at any alignment, and leaves zero bits in the others. __count is clamped to
  // [0, size()], so a loop may pass the number of elements that remain.
  template <class _Up, class _Hint = __xfp::__no_cache_hint, __xfp::__if_cache_hint_t<_Hint> = 0>
  [[nodiscard]] _XFP_PACK_API static fp_pack
  load(const _Up* __source, ::cuda::std::ptrdiff_t __count, _Hint __hint = _Hint{}) noexcept
  {
    return load(__source, __count, __xfp::__from_bits<_Tp>(0), __hint);
  }

  // The same, with the number __fill in the other lanes.
  template <class _Up,
            class _Fill,
            class _Hint = __xfp::__no_cache_hint,
            ::cuda::std::enable_if_t<__xfp::__is_lane_source_v<_Fill>, __xfp::__if_cache_hint_t<_Hint>> = 0>
  [[nodiscard]] _XFP_PACK_API static fp_pack
  load(const _Up* __source, ::cuda::std::ptrdiff_t __count, _Fill __fill, _Hint __hint = _Hint{}) noexcept
  {
    if (__count >= _Np && __xfp::__is_aligned_for<fp_pack>(__source))
    {
      return load(__source, __hint);
    }
    fp_pack __result(__fill);
    __result.__bits = __xfp::__load_prefix<__piece_t<_Up>>(__source, __prefix_width(__count), __result.__bits);
    return __result;
  }

  template <class _Up, class _Hint = __xfp::__no_cache_hint, __xfp::__if_cache_hint_t<_Hint> = 0>
  _XFP_PACK_API void store(_Up* __target, ::cuda::std::ptrdiff_t __count, _Hint __hint = _Hint{}) const noexcept
  {
    if (__count >= _Np && __xfp::__is_aligned_for<fp_pack>(__target))
    {
      store(__target, __hint);
    }
    else
    {
      __xfp::__store_prefix<__piece_t<_Up>>(__target, __bits, __prefix_width(__count));
    }
  }

private:
  // A pointer to lanes is aligned for one lane. Any other pointer is taken as bytes.
  template <class _Up>
  using __piece_t = __xfp::__uint_least_t<__xfp::__has_format_v<_Up, __format> ? __width : 8>;

  template <class _Up>
  _XFP_PACK_API static constexpr void __check_element() noexcept
  {
    static_assert(
      !__xfp::__is_float_v<_Up> || __xfp::__has_format_v<_Up, __format>,
      "cuda::fp_pack loads and stores do not convert. Use a pack of the pointer's type, and cuda::fp_cast.");
    static_assert(!__xfp::__has_format_v<_Up, __format> || __width % 8 == 0,
                  "An array of fp6 or fp4 spends a byte on each value, but a cuda::fp_pack is dense. Pass a pointer to "
                  "packed bytes, such as unsigned char*, or copy the lanes one by one.");
  }

  [[nodiscard]] _XFP_PACK_API static constexpr int __prefix_width(::cuda::std::ptrdiff_t __count) noexcept
  {
    return __width * (__count < 0 ? 0 : __count < _Np ? static_cast<int>(__count) : _Np);
  }

  template <class _Up>
  _XFP_PACK_API constexpr void __assign(int __index, _Up __value) noexcept
  {
    __bits.__set_field(__index * __width, __width, __xfp::__cast<__xfp::__encoded<__format>>(__value).__bits);
  }
};

_XFP_END_NAMESPACE_CUDA

#endif // _XFP_PACK_FP_PACK_H

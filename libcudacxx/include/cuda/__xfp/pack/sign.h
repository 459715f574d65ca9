// The sign operations, which are masks on whole words in every format.

#ifndef _XFP_PACK_SIGN_H
#define _XFP_PACK_SIGN_H

#include <cuda/__xfp/pack/lanes.h>

namespace cuda::__xfp
{
// The pack that has only its sign bits set.
template <class _Pack>
[[nodiscard]] _XFP_PACK_API constexpr _Pack __sign_bits() noexcept
{
  using _Fmt              = __format_of_t<typename _Pack::value_type>;
  constexpr _Pack __signs = __encoded<_Fmt>{_Fmt::__sign_mask};
  return __signs;
}

template <class _Pack>
[[nodiscard]] _XFP_PACK_API constexpr _Pack __negate_pack(const _Pack& __x) noexcept
{
  return __xfp::__map_words(
    [](unsigned __word, unsigned __signs) { return __word ^ __signs; }, __x, __xfp::__sign_bits<_Pack>());
}

template <class _Pack>
[[nodiscard]] _XFP_PACK_API constexpr _Pack __copysign_pack(const _Pack& __x, const _Pack& __y) noexcept
{
  const auto __copy = [](unsigned __magnitudes, unsigned __source, unsigned __signs) {
    return (__magnitudes & ~__signs) | (__source & __signs);
  };
  return __xfp::__map_words(__copy, __x, __y, __xfp::__sign_bits<_Pack>());
}

template <class _Pack>
[[nodiscard]] _XFP_PACK_API constexpr _Pack __abs_pack(const _Pack& __x) noexcept
{
  return __xfp::__copysign_pack(__x, _Pack{});
}
} // namespace cuda::__xfp

#endif // _XFP_PACK_SIGN_H

// cuda::fp_round, and the random bits that its stochastic modes give each lane.

#ifndef _XFP_FORMAT_ROUNDING_MODES_H
#define _XFP_FORMAT_ROUNDING_MODES_H

#include <cuda/__xfp/base/attributes.h>
#include <cuda/__xfp/base/traits.h>
#include <cuda/__xfp/format/philox.h>
#include <cuda/__xfp/format/rounding_step.h>

#include <cuda/std/cstddef>
#include <cuda/std/cstdint>

namespace cuda::__xfp
{
// The length of a built-in array or a cuda::std::array of uint16_t, and 0 for other types.
template <class _Tp>
inline constexpr ::cuda::std::size_t __random_lanes_v = 0;

template <::cuda::std::size_t _Lanes>
inline constexpr ::cuda::std::size_t __random_lanes_v<unsigned short[_Lanes]> = _Lanes;

template <template <class, ::cuda::std::size_t> class _Array, ::cuda::std::size_t _Lanes>
inline constexpr ::cuda::std::size_t __random_lanes_v<_Array<unsigned short, _Lanes>> = _Lanes;

// The result of fp_round::seeded::from.
struct __seeded_from
{
  const ::cuda::std::uint64_t* seed;
  ::cuda::std::uint64_t index;
};
} // namespace cuda::__xfp

_XFP_BEGIN_NAMESPACE_CUDA

namespace fp_round
{
_XFP_GLOBAL_CONSTANT __xfp::__deterministic<__xfp::__direction::__nearest_even> nearest_even{};
_XFP_GLOBAL_CONSTANT __xfp::__deterministic<__xfp::__direction::__nearest_away> nearest_away{};
_XFP_GLOBAL_CONSTANT __xfp::__deterministic<__xfp::__direction::__toward_zero> toward_zero{};
_XFP_GLOBAL_CONSTANT __xfp::__deterministic<__xfp::__direction::__up> up{};
_XFP_GLOBAL_CONSTANT __xfp::__deterministic<__xfp::__direction::__down> down{};
_XFP_GLOBAL_CONSTANT __xfp::__deterministic<__xfp::__direction::__odd> odd{};

// Rounds away from zero if the first 16 dropped bits, added to the lane's random bits, carry.
template <::cuda::std::size_t _Lanes = 1>
struct stochastic
{
  ::cuda::std::uint16_t bits[_Lanes]{};

  stochastic() = default;

  template <::cuda::std::size_t _Count = _Lanes, ::cuda::std::enable_if_t<_Count == 1, int> = 0>
  _XFP_API constexpr explicit stochastic(::cuda::std::uint16_t __random) noexcept
      : bits{__random}
  {}

  template <class _Array, ::cuda::std::enable_if_t<__xfp::__random_lanes_v<_Array> == _Lanes, int> = 0>
  _XFP_API constexpr explicit stochastic(const _Array& __random) noexcept
  {
    for (::cuda::std::size_t __i = 0; __i < _Lanes; ++__i)
    {
      bits[__i] = __random[__i];
    }
  }
};

template <class _Array, ::cuda::std::enable_if_t<(__xfp::__random_lanes_v<_Array> > 0), int> = 0>
stochastic(const _Array&) -> stochastic<__xfp::__random_lanes_v<_Array>>;

// Stochastic rounding with the index-th 16 bits of the Philox stream of a seed. Lane k of a pack takes index + k.
struct seeded
{
  ::cuda::std::uint64_t seed;
  ::cuda::std::uint64_t index;

  seeded() = default;

  _XFP_API constexpr seeded(::cuda::std::uint64_t __seed, ::cuda::std::uint64_t __index = 0) noexcept
      : seed(__seed)
      , index(__index)
  {}

  // Braces would refuse to convert a signed integer. A negative one counts modulo 2^64.
  template <class _Seed,
            class _Index                                                                                          = int,
            ::cuda::std::enable_if_t<::cuda::std::is_integral_v<_Seed>&& ::cuda::std::is_integral_v<_Index>, int> = 0>
  _XFP_API constexpr seeded(_Seed __seed, _Index __index = 0) noexcept
      : seeded(static_cast<::cuda::std::uint64_t>(__seed), static_cast<::cuda::std::uint64_t>(__index))
  {}

  template <class _Seed, class _Index = int>
  _XFP_API constexpr seeded(_Seed*, _Index = 0) noexcept
      : seeded(0)
  {
    static_assert(__xfp::__always_false_v<_Seed>,
                  "To read the seed from memory, write cuda::fp_round::seeded::from(pointer, index).");
  }

  // The seed is read whenever a value is rounded, so each replay of a captured graph can find a new one.
  [[nodiscard]] _XFP_API static constexpr __xfp::__seeded_from from(const ::cuda::std::uint64_t* __seed,
                                                                    ::cuda::std::uint64_t __index = 0) noexcept
  {
    return {__seed, __index};
  }
};
} // namespace fp_round

_XFP_END_NAMESPACE_CUDA

namespace cuda::__xfp
{
template <class _Rounding>
inline constexpr bool __is_seeded_v =
  ::cuda::std::is_same_v<_Rounding, fp_round::seeded> || ::cuda::std::is_same_v<_Rounding, __seeded_from>;

// Whether _Rounding can round so many values at once.
template <class _Rounding, ::cuda::std::size_t _Lanes>
inline constexpr bool __is_rounding_for_v = __is_deterministic_v<_Rounding> || __is_seeded_v<_Rounding>
                                            || ::cuda::std::is_same_v<_Rounding, fp_round::stochastic<_Lanes>>;

template <class _Rounding, ::cuda::std::size_t _Lanes>
_XFP_API constexpr bool __check_rounding() noexcept
{
  static_assert(!::cuda::std::is_integral_v<_Rounding>,
                "An integer is not a rounding. To use it as a seed, write cuda::fp_round::seeded{seed, index}.");
  static_assert(__is_rounding_for_v<_Rounding, _Lanes> || ::cuda::std::is_integral_v<_Rounding>,
                "The rounding must be one of cuda::fp_round, and fp_round::stochastic needs one uint16_t for each "
                "value: give it a single one for a scalar, and an array of N for a pack of N.");
  return __is_rounding_for_v<_Rounding, _Lanes>;
}

// Turns a seed into the random bits of so many lanes. The other roundings pass through.
template <::cuda::std::size_t _Lanes, class _Rounding>
[[nodiscard]] _XFP_API constexpr _Rounding __draw(_Rounding __rounding) noexcept
{
  return __rounding;
}

// Drops the first _Step 16-bit halves of the words, if __skipped has that bit.
template <int _Step, int _Count>
_XFP_PACK_API constexpr void __drop_halves(unsigned (&__words)[_Count], unsigned __skipped) noexcept
{
  for (int __i = 0; __i + (_Step + 1) / 2 < _Count; ++__i)
  {
    const unsigned __later = _Step == 1 ? __words[__i] >> 16 | __words[__i + 1] << 16 : __words[__i + _Step / 2];
    __words[__i]           = (__skipped & _Step) != 0 ? __later : __words[__i];
  }
}

template <::cuda::std::size_t _Lanes>
[[nodiscard]] _XFP_PACK_API constexpr fp_round::stochastic<_Lanes> __draw(fp_round::seeded __rounding) noexcept
{
  constexpr int __calls = (_Lanes + 7) / 8; // one call of the generator serves eight lanes
  unsigned __words[4 * (__calls + 1)]{};
  const auto __generate = [&](int __call) {
    const auto __random = __xfp::__philox(__rounding.seed, (__rounding.index + 8U * __call) / 8);
    for (int __i = 0; __i < 4; ++__i)
    {
      __words[4 * __call + __i] = __random.__words[__i];
    }
  };
  _XFP_UNROLL
  for (int __call = 0; __call < __calls; ++__call)
  {
    __generate(__call);
  }

  if (const auto __skipped = static_cast<unsigned>(__rounding.index % 8); __skipped != 0)
  {
    if (__skipped + _Lanes > 8 * __calls)
    {
      __generate(__calls);
    }
    // Shifts by constants keep the words in registers, where a run-time subscript would move them to local memory.
    __xfp::__drop_halves<4>(__words, __skipped);
    __xfp::__drop_halves<2>(__words, __skipped);
    __xfp::__drop_halves<1>(__words, __skipped);
  }

  fp_round::stochastic<_Lanes> __drawn;
  _XFP_UNROLL
  for (::cuda::std::size_t __i = 0; __i < _Lanes; ++__i)
  {
    __drawn.bits[__i] = static_cast<::cuda::std::uint16_t>(__words[__i / 2] >> (__i % 2 * 16));
  }
  return __drawn;
}

template <::cuda::std::size_t _Lanes>
[[nodiscard]] _XFP_PACK_API constexpr fp_round::stochastic<_Lanes> __draw(__seeded_from __rounding) noexcept
{
  return __xfp::__draw<_Lanes>(fp_round::seeded{*__rounding.seed, __rounding.index});
}

// The rounding of one lane, from the result of __draw.
template <class _Rounding>
[[nodiscard]] _XFP_API constexpr auto __of_lane(const _Rounding& __rounding,
                                                [[maybe_unused]] ::cuda::std::size_t __lane) noexcept
{
  if constexpr (__is_deterministic_v<_Rounding>)
  {
    return __rounding;
  }
  else
  {
    return fp_round::stochastic<>{__rounding.bits[__lane]};
  }
}
} // namespace cuda::__xfp

#endif // _XFP_FORMAT_ROUNDING_MODES_H

// What the agents of short and of long segments share: where a thread stands, and how a warp merges its states.

#ifndef _XFP_DEVICE_SCATTER_AGENT_H
#define _XFP_DEVICE_SCATTER_AGENT_H

#include <cuda/__xfp/device/scatter/exact_agent.h>
#include <cuda/__xfp/device/scatter/reader.h>

namespace cuda::__xfp::__scatter
{
inline constexpr int __log_warp    = 5;
inline constexpr int __log_threads = 31 - ::cuda::std::countl_zero(unsigned{__policy::__threads});

template <class _Reduction, class _Columns>
struct __agent
{
  using __warp_state_t = typename _Reduction::__warp_state_t;
  using __number_t     = typename _Columns::__number_t;
  using __stretch_t    = __stretch<__number_t>;

  static constexpr int __lanes = _Columns::__lanes;

  const _Reduction& __reduction;
  const __schedule& __work;

  [[nodiscard]] _XFP_INLINE_DEVICE_API _Columns __columns_in(__index_t __tile) const noexcept
  {
    return {static_cast<__number_t>(__tile),
            threadIdx.x & ((1U << __work.__log_across) - 1),
            __work.__log_across,
            static_cast<__number_t>(__reduction.__width)};
  }

  [[nodiscard]] _XFP_INLINE_DEVICE_API __share __share_among(int __log_size) const noexcept
  {
    return {(threadIdx.x & ((1U << __log_size) - 1)) >> __work.__log_across, __log_size - __work.__log_across};
  }

  _XFP_INLINE_DEVICE_API static void __start(__warp_state_t (&__states)[__lanes]) noexcept
  {
    _XFP_UNROLL
    for (__warp_state_t& __state : __states)
    {
      __state = _Reduction::__start();
    }
  }

  // Among the threads with equal columns, in each 2^__log_size adjacent ones.
  template <class _State>
  _XFP_INLINE_DEVICE_API void __merge_in_warp(_State (&__states)[__lanes], int __log_size) const noexcept
  {
    _XFP_NO_UNROLL
    for (int __bit = __work.__log_across; __bit < __log_size; ++__bit)
    {
      _XFP_UNROLL
      for (_State& __state : __states)
      {
        _Reduction::__merge(__state, __group::__shuffle_xor(__isa::__whole_warp, __state, 1 << __bit));
      }
    }
  }
};
} // namespace cuda::__xfp::__scatter

#endif // _XFP_DEVICE_SCATTER_AGENT_H

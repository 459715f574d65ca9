// How the kernels share out a matrix: the tuning, measured on Hopper.
//
// A *run* is a few adjacent values of a row. A thread holds a *patch*: the runs of a few consecutive rows. A *team* is
// a rectangle of threads whose patches adjoin. Teams cover the matrix row by row, so a thread block may hold many.

#ifndef _XFP_DEVICE_QUANTIZE_POLICY_H
#define _XFP_DEVICE_QUANTIZE_POLICY_H

#include <cuda/__xfp/block/least_error.h>
#include <cuda/__xfp/device/quantize/job.h>
#include <cuda/__xfp/device/quantize/team.h>

namespace cuda::__xfp::__blocks
{
inline constexpr int __threads = 256;

// With some padding, this is within what any kernel may have, and lets four thread blocks share a multiprocessor.
inline constexpr int __most_shared_bytes = 32 << 10;

// A team that spans rows is this wide, so that it still reads and writes whole sectors along them.
inline constexpr int __least_team_width = 8;

// A misaligned store costs each row of a team two ragged ends. From this many runs a row on, a team spans a warp.
inline constexpr int __runs_for_wide_teams = 128;

// From this many values on, a flat array that does not fold is dequantized faster as a part that does, and a rest.
inline constexpr __index_t __values_for_two_launches = 1 << 18;

// A thread loads its whole patch before it uses any of it, to keep the memory busy.
template <class _Job, int _Longest, int _Deepest>
struct __patch_shape
{
  using __job_t  = _Job;
  using __traits = typename _Job::__traits;

  static constexpr int __length = __traits::__columns < _Longest ? __traits::__columns : _Longest;
  static constexpr int __depth  = __traits::__rows > 1 && __traits::__rows < _Deepest ? __traits::__rows : _Deepest;

  using __run_t      = fp_pack<typename _Job::__value_t, __length>;
  using __elements_t = fp_pack<typename _Job::__element_t, __length>;
};

template <class _Job>
struct __quantize_policy : __patch_shape<_Job, __run_length, 4>
{
  // The threads that share a scale.
  static constexpr int __sharing_across = _Job::__traits::__columns / __quantize_policy::__length;
  static constexpr int __sharing_down   = __xfp::__ceil_div(_Job::__traits::__rows, __quantize_policy::__depth);
};

// The values are the larger stream, and a warp stores them fastest as 16 bytes a thread.
template <class _Job>
struct __dequantize_policy : __patch_shape<_Job, 16 / sizeof(typename _Job::__value_t), 8>
{
  static constexpr int __sharing_across = 1;
  static constexpr int __sharing_down   = 1;
};

// For a scale a row. A team holds one row in its registers, in __parts parts of one run for each thread.
template <class _Job>
struct __row_policy : __patch_shape<_Job, __run_length, 1>
{
  static constexpr int __parts        = 8 / sizeof(typename _Job::__value_t);
  static constexpr int __most_threads = 1024;
  static constexpr int __longest_row  = __most_threads * __parts * __run_length;
};

// The thread blocks that must fit on a multiprocessor, which limits their registers: more if the work is light.
inline constexpr int __most_resident = 4;

template <class _Job, class _Options, scale_rule _Rule, int _Orientations>
[[nodiscard]] _XFP_API constexpr int __resident_thread_blocks() noexcept
{
  using _Traits                 = typename _Job::__traits;
  constexpr bool __searches     = _Rule == scale_rule::least_error;
  constexpr bool __holds_floats = sizeof(typename _Job::__value_t) == 4 || (_Options::__rotates && _Traits::__rows > 1)
                                  || (__searches && _Traits::__kind == __recipe::__two_level);
  constexpr bool __is_seeded_and_narrow =
    __is_seeded_v<typename _Options::__rounding_t> && _Traits::__format::__width < 8;
  constexpr bool __is_light = _Orientations == 1 && !_Options::__rotates && !__is_seeded_and_narrow && !__searches;
  return __holds_floats ? 2 : __is_light ? __most_resident : 3;
}

template <class _Plan, class _Options, scale_rule _Rule = scale_rule::standard, int _Orientations = 1>
inline constexpr int __resident_v =
  __blocks::__resident_thread_blocks<typename _Plan::__job_t, _Options, _Rule, _Orientations>();

// The least power of two that is at least __count, within the limits. The lower one prevails.
[[nodiscard]] _XFP_HOST_API constexpr unsigned
__threads_for(__index_t __count, unsigned __least, unsigned __most) noexcept
{
  unsigned __result = __least;
  while (__result < __count && __result < __most)
  {
    __result *= 2;
  }
  return __result;
}

// A team is as small as the scales allow, so that few threads fall outside the matrix. It is at least __wide if the
// rows are that long.
template <class _Policy>
[[nodiscard]] _XFP_HOST_API __team __choose_team(const typename _Policy::__job_t& __job, unsigned __wide) noexcept
{
  const __index_t __runs = __xfp::__ceil_div(__job.__columns, _Policy::__length);
  const unsigned __down =
    __blocks::__threads_for(__xfp::__ceil_div(__job.__rows, _Policy::__depth), 1, _Policy::__sharing_down);
  const unsigned __wanted = __wide > 1 && __runs >= __runs_for_wide_teams ? __wide
                            : __wide > 1 || __down > 1                    ? __least_team_width
                                                                          : 1;
  const unsigned __most   = __wanted < __threads / __down ? __wanted : __threads / __down;
  return {__blocks::__threads_for(__runs, _Policy::__sharing_across, __most), __down};
}

// A team that transposes is a thread block, and its transpose consists of whole patches too. It is
// twice as wide as usual if __wide, and the scales allow.
template <class _Policy>
[[nodiscard]] _XFP_HOST_API __team __choose_transposing_team(const typename _Policy::__job_t& __job,
                                                             bool __wide) noexcept
{
  constexpr unsigned __for_patch = __xfp::__ceil_div(_Policy::__depth, _Policy::__length);
  constexpr unsigned __narrowest = __for_patch > _Policy::__sharing_across ? __for_patch : _Policy::__sharing_across;
  const unsigned __wanted        = __threads / __least_team_width / (__wide ? 2 : 1);
  const unsigned __down =
    __blocks::__threads_for(__xfp::__ceil_div(__job.__rows, _Policy::__depth),
                            __xfp::__ceil_div(_Policy::__length, _Policy::__depth),
                            __wanted > _Policy::__sharing_down ? __wanted : _Policy::__sharing_down);
  const unsigned __across =
    __blocks::__threads_for(__xfp::__ceil_div(__job.__columns, _Policy::__length), __narrowest, __threads / __down);
  return {__across, __threads / __across};
}
} // namespace cuda::__xfp::__blocks

#endif // _XFP_DEVICE_QUANTIZE_POLICY_H

// A job, and how a launch goes about it.

#ifndef _XFP_DEVICE_QUANTIZE_PLAN_H
#define _XFP_DEVICE_QUANTIZE_PLAN_H

#include <cuda/__xfp/device/launch.h>
#include <cuda/__xfp/device/quantize/grid.h>
#include <cuda/__xfp/device/quantize/transpose.h>

namespace cuda::__xfp::__blocks
{
enum class __written : unsigned char
{
  __values,
  __elements,
  __scales,
  __tensor_scale,
};

// Column-major values move as the patches of their transpose. That is decided at run time, to spare kernels.
template <class _Policy>
struct __plan
{
  using __policy     = _Policy;
  using __job_t      = typename _Policy::__job_t;
  using __run_t      = typename _Policy::__run_t;
  using __elements_t = typename _Policy::__elements_t;

  __job_t __job;
  bool __transposes;
  __windows<__run_t, _Policy::__depth, typename __job_t::__value_t> __values; // or their transpose
  __windows<__elements_t, _Policy::__depth, unsigned char> __elements;
  __cover<_Policy> __of_job;
  __cover<_Policy> __of_moved;
  __grid __teams;
  int __filled_rows; // of the first patch

  _XFP_HOST_API __plan(const __job_t& __given, __team __shape, bool __by_transpose = false, bool __by_columns = false)
      : __job(__given)
      , __transposes(__by_transpose)
      , __values(__transposes ? __job.__values.__transposed() : __job.__values)
      , __elements(__job.__elements)
      , __of_job(__shape, __job.__rows, __job.__columns)
      , __of_moved(__transposes ? __cover<_Policy>{__shape.__transposed<_Policy>(), __job.__columns, __job.__rows}
                                : __of_job)
      , __teams(__shape,
                __xfp::__ceil_div(__job.__rows, _Policy::__depth),
                __xfp::__ceil_div(__job.__columns, _Policy::__length),
                __by_columns)
      , __filled_rows(__job.__rows < _Policy::__depth ? static_cast<int>(__job.__rows) : _Policy::__depth)
  {}

  // A flat job is folded, so that its patches are full.
  [[nodiscard]] _XFP_HOST_API static __plan __choose(const __job_t& __given, __written __writing)
  {
    return __given.__values.__is_column_major() ? __for_columns(__given, __writing)
                                                : __for_rows(__given.__folded(_Policy::__depth), __writing);
  }

  template <__written _Output>
  [[nodiscard]] _XFP_HOST_API __launch_shape __launch_size() const noexcept
  {
    unsigned __bytes = 0;
    if constexpr (_Output == __written::__values)
    {
      __bytes = __staging<__run_t, _Policy::__depth, __threads>::__shared_bytes(__values.__how, __threads);
    }
    else if constexpr (_Output == __written::__elements)
    {
      __bytes = __staging<__elements_t, _Policy::__depth, __threads>::__shared_bytes(__elements.__how, __threads);
    }
    const __team __last         = _Output == __written::__values ? __of_moved.__shape : __of_job.__shape;
    const unsigned __transposed = __transposes ? __transposer<_Policy>::__shared_bytes(__last) : 0;
    return {__teams.__thread_blocks(__threads), __threads, __bytes > __transposed ? __bytes : __transposed};
  }

  // The calling thread's team.
  [[nodiscard]] _XFP_INLINE_DEVICE_API __cell __locate() const noexcept
  {
    return __teams.__locate(__of_job.__shape.__index());
  }

private:
  [[nodiscard]] _XFP_HOST_API static bool __shifts(const __job_t& __given, __written __writing) noexcept
  {
    const __access __how = __writing == __written::__values
                             ? __blocks::__choose_access<__run_t>(__given.__values)
                             : __blocks::__choose_access<__elements_t>(__given.__elements);
    return __how == __access::__shifted;
  }

  [[nodiscard]] _XFP_HOST_API static __plan __for_rows(const __job_t& __given, __written __writing)
  {
    const unsigned __wide = __writing == __written::__scales ? __threads
                            : __shifts(__given, __writing)   ? __isa::__warp_size
                                                             : 1;
    return {__given, __blocks::__choose_team<_Policy>(__given, __wide)};
  }

  // A misaligned store wants a team that is long in its direction. The teams follow that direction too, so that the
  // cache can join their ragged ends, and the atomics on a row's scale come far apart.
  [[nodiscard]] _XFP_HOST_API static __plan __for_columns(const __job_t& __given, __written __writing)
  {
    __job_t __turned  = __given;
    __turned.__values = __given.__values.__transposed();
    const bool __wide =
      __shifts(__turned, __writing) ? __writing == __written::__elements : __writing == __written::__values;
    return {
      __given, __blocks::__choose_transposing_team<_Policy>(__given, __wide), true, __writing != __written::__elements};
  }
};

// For a scale a row. A team is one row of threads and holds one row of values, whose parts are the rows of its windows.
template <class _Policy>
struct __row_plan
{
  using __policy     = _Policy;
  using __job_t      = typename _Policy::__job_t;
  using __elements_t = typename _Policy::__elements_t;

  __job_t __job;
  __team __shape;
  __windows<typename _Policy::__run_t, _Policy::__parts, typename __job_t::__value_t> __values;
  __windows<__elements_t, _Policy::__parts, unsigned char> __elements;

  _XFP_HOST_API explicit __row_plan(const __job_t& __given) noexcept
      : __job(__given)
      , __shape(__blocks::__threads_for(
                  __xfp::__ceil_div(__job.__columns, _Policy::__parts * _Policy::__length), 1, _Policy::__most_threads),
                1)
      , __values(decltype(__values){__job.__values}.__along_rows(__shape.__across()))
      , __elements(decltype(__elements){__job.__elements}.__along_rows(__shape.__across()))
  {}

  [[nodiscard]] _XFP_HOST_API __launch_shape __launch_size() const
  {
    const unsigned __count = __shape.__across() > __threads ? __shape.__across() : __threads;
    return {
      __grid{__shape, __job.__rows, __shape.__across()}.__thread_blocks(__count),
      __count,
      __staging<__elements_t, _Policy::__parts, _Policy::__most_threads>::__shared_bytes(__elements.__how, __count)};
  }
};
} // namespace cuda::__xfp::__blocks

#endif // _XFP_DEVICE_QUANTIZE_PLAN_H

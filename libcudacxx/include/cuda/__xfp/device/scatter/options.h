// The public words of a reduction: its operation, its options and its status.

#ifndef _XFP_DEVICE_SCATTER_OPTIONS_H
#define _XFP_DEVICE_SCATTER_OPTIONS_H

#include <cuda/__xfp/base/config.h>

namespace cuda::__xfp::__scatter
{
// Two operations share each type, and so its kernels.
struct __sum_or_mean
{
  bool __is_mean;
};

struct __min_or_max
{
  bool __is_minimum;
};

enum class __option_kind
{
  __overwrite,
  __source_rows,
  __weights,
  __extreme_rows,
  __scratch,
  __status,
  __parallel_for,
};

template <__option_kind _Kind, class _Tp>
struct __option
{
  _Tp __value;
};
} // namespace cuda::__xfp::__scatter

_XFP_BEGIN_NAMESPACE_CUDA

namespace fp_op
{
inline constexpr __xfp::__scatter::__sum_or_mean sum{false};
inline constexpr __xfp::__scatter::__sum_or_mean mean{true};
inline constexpr __xfp::__scatter::__min_or_max min{true};
inline constexpr __xfp::__scatter::__min_or_max max{false};
} // namespace fp_op

enum class fp_error : long long // NOLINT(performance-enum-size): a status is two 64-bit integers to other languages
{
  none,
  index, // out of range
  offset, // out of range, or below the one before it
  source_row, // out of range
};

// What a reduction on the GPU found wrong with the caller's integers, and the place of the first such one.
struct fp_status
{
  fp_error error;
  long long position;
};

namespace fp_option
{
#define _XFP_OPTION(_Kind, _Tp) __xfp::__scatter::__option<__xfp::__scatter::__option_kind::_Kind, _Tp>

// The old value of a table's row is no term.
[[nodiscard]] _XFP_HOST_API constexpr _XFP_OPTION(__overwrite, bool) overwrite(bool __is_on = true) noexcept
{
  return {__is_on};
}

// Term i is row __rows[i] of the values.
template <class _Span>
[[nodiscard]] _XFP_HOST_API constexpr _XFP_OPTION(__source_rows, _Span) source_rows(_Span __rows)
{
  return {__rows};
}

// Term i is multiplied by __factors[i], exactly.
template <class _Span>
[[nodiscard]] _XFP_HOST_API constexpr _XFP_OPTION(__weights, _Span) weights(_Span __factors)
{
  return {__factors};
}

// Receives the first row of the values that holds each minimum or maximum, or -1.
template <class _Span>
[[nodiscard]] _XFP_HOST_API constexpr _XFP_OPTION(__extreme_rows, _Span) extreme_rows(_Span __rows)
{
  return {__rows};
}

// __allocate(bytes) returns the device memory that the call needs. It is called once.
template <class _Allocate>
[[nodiscard]] _XFP_HOST_API constexpr _XFP_OPTION(__scratch, _Allocate) scratch(_Allocate __allocate)
{
  return {static_cast<_Allocate&&>(__allocate)};
}

// The GPU writes its status there, instead of failing an assertion. Null stands for no status.
[[nodiscard]] _XFP_HOST_API constexpr _XFP_OPTION(__status, fp_status*) status(fp_status* __target) noexcept
{
  return {__target};
}

// On the host, __run(count, task) calls task(i) for each i below count, on any threads, and returns when all are done.
template <class _Run>
[[nodiscard]] _XFP_HOST_API constexpr _XFP_OPTION(__parallel_for, _Run) parallel_for(_Run __run)
{
  return {static_cast<_Run&&>(__run)};
}

#undef _XFP_OPTION
} // namespace fp_option

_XFP_END_NAMESPACE_CUDA

#endif // _XFP_DEVICE_SCATTER_OPTIONS_H

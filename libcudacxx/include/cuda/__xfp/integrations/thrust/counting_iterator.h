// thrust::counting_iterator over cuda::float16 and its family counts in double, and rounds only the value that is read.
// A count kept in half would stop at 2048, so a loop would never end and a range would lose elements.

#ifndef _XFP_INTEGRATIONS_THRUST_COUNTING_ITERATOR_H
#define _XFP_INTEGRATIONS_THRUST_COUNTING_ITERATOR_H

#include <cuda/std/type_traits>

#include <cuda/__xfp/format/type_list.h>

THRUST_NAMESPACE_BEGIN

template <class _Iterator, class _Tp, class _Counter>
class __xfp_rounded_counter : public iterator_adaptor<_Iterator, _Counter, _Tp, use_default, use_default, _Tp>
{
  using __adaptor = iterator_adaptor<_Iterator, _Counter, _Tp, use_default, use_default, _Tp>;

  friend class iterator_core_access;

  [[nodiscard]] _XFP_API _Tp dereference() const
  {
    return base();
  }

public:
  __xfp_rounded_counter() = default;

  template <class... _Stride>
  _XFP_API explicit __xfp_rounded_counter(_Tp __first, _Stride... __stride)
      : __adaptor(_Counter(static_cast<double>(__first), __stride...))
  {}

  // From an iterator of another system.
  template <class _OtherIterator,
            class _OtherCounter,
            ::cuda::std::enable_if_t<::cuda::std::is_convertible_v<_OtherCounter, _Counter>, int> = 0>
  _XFP_API __xfp_rounded_counter(const __xfp_rounded_counter<_OtherIterator, _Tp, _OtherCounter>& __other)
      : __adaptor(__other.__counter())
  {}

  [[nodiscard]] _XFP_API const _Counter& __counter() const
  {
    return __adaptor::base();
  }

  [[nodiscard]] _XFP_API _Tp base() const
  {
    return static_cast<_Tp>(*__counter());
  }
};

#if _XFP_BASE_AT_LEAST(3, 1)
#  define _XFP_PARAMETERS class _System, class _Traversal, class _Difference, class _Stride
#  define _XFP_ARGUMENTS  _System, _Traversal, _Difference, _Stride
#else // ^^^ 3.1 and newer ^^^ / vvv no stride vvv
#  define _XFP_PARAMETERS class _System, class _Traversal, class _Difference
#  define _XFP_ARGUMENTS  _System, _Traversal, _Difference
#endif // base version

template <class _Fmt, _XFP_PARAMETERS>
class counting_iterator<::cuda::__xfp::__basic_float<_Fmt>, _XFP_ARGUMENTS>
    : public __xfp_rounded_counter<counting_iterator<::cuda::__xfp::__basic_float<_Fmt>, _XFP_ARGUMENTS>,
                                   ::cuda::__xfp::__basic_float<_Fmt>,
                                   counting_iterator<double, _XFP_ARGUMENTS>>
{
  using __value_t = ::cuda::__xfp::__basic_float<_Fmt>;
  using __base_t  = __xfp_rounded_counter<counting_iterator, __value_t, counting_iterator<double, _XFP_ARGUMENTS>>;

public:
  using __base_t::__base_t;

#if _XFP_BASE_AT_LEAST(3, 1)
  // Thrust passes the stride in braces, from which no type can be deduced.
  _XFP_API explicit counting_iterator(__value_t __first, _Stride __stride)
      : __base_t(__first, __stride)
  {}

  counting_iterator() = default;
#endif // _XFP_BASE_AT_LEAST(3, 1)
};

#undef _XFP_ARGUMENTS
#undef _XFP_PARAMETERS

// A stride is multiplied by an index, so it is kept in double too.
#if _XFP_BASE_AT_LEAST(3, 1)
template <class _Fmt>
#  if _XFP_BASE_AT_LEAST(3, 4)
struct __runtime_value<::cuda::__xfp::__basic_float<_Fmt>>
#  else // ^^^ 3.4 and newer ^^^ / vvv 3.1 to 3.3 vvv
struct runtime_value<::cuda::__xfp::__basic_float<_Fmt>>
#  endif // base version
{
  double value;
};
#endif // _XFP_BASE_AT_LEAST(3, 1)

THRUST_NAMESPACE_END

#endif // _XFP_INTEGRATIONS_THRUST_COUNTING_ITERATOR_H

// The atomics of complex numbers. They cost compile time even if unused, so they wait until a program has both headers:
// the hooks of each include this file, and the later one gets them.

#if !defined(_XFP_STD_COMPLEX_ATOMIC) && defined(_XFP_STD_ATOMIC_H) && defined(_XFP_STD_COMPLEX_H)
#  define _XFP_STD_COMPLEX_ATOMIC

_XFP_BEGIN_NAMESPACE_STD

#  define _XFP_SPECIALIZE(_Tp, _Fmt) \
    _XFP_FOR_EACH_COMPLEX_CV(_XFP_SPECIALIZE_STD_ATOMIC, _Tp, _Fmt) _XFP_OVERLOAD_ATOMIC_INIT(complex<_Tp>)
_XFP_FOR_EACH_CORE_TYPE(_XFP_SPECIALIZE)
#  undef _XFP_SPECIALIZE

_XFP_END_NAMESPACE_STD

#endif // _XFP_STD_COMPLEX_ATOMIC

#if !defined(_XFP_STD_COMPLEX_SCOPED_ATOMIC) && defined(_XFP_STD_SCOPED_ATOMIC_H) && defined(_XFP_STD_COMPLEX_H)
#  define _XFP_STD_COMPLEX_SCOPED_ATOMIC

_XFP_BEGIN_NAMESPACE_CUDA

#  define _XFP_SPECIALIZE(_Tp, _Fmt) _XFP_FOR_EACH_COMPLEX_CV(_XFP_SPECIALIZE_SCOPED_ATOMIC, _Tp, _Fmt)
_XFP_FOR_EACH_CORE_TYPE(_XFP_SPECIALIZE)
#  undef _XFP_SPECIALIZE

_XFP_END_NAMESPACE_CUDA

#endif // _XFP_STD_COMPLEX_SCOPED_ATOMIC

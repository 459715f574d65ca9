// cuda::std::atomic and atomic_ref of complex numbers.
//
// They cost compile time even if unused. So the hooks of <atomic> and of <complex> both include this file, and it stays
// empty until a program has included both headers.

#if !defined(_XFP_STD_ATOMIC_COMPLEX_H) && defined(_XFP_STD_ATOMIC_ATOMIC_H) && defined(_XFP_STD_COMPLEX_COMPLEX_H)
#  define _XFP_STD_ATOMIC_COMPLEX_H

_XFP_BEGIN_NAMESPACE_STD

#  define _XFP_SPECIALIZE(_Tp, _Fmt) \
    _XFP_FOR_EACH_COMPLEX_CV(_XFP_SPECIALIZE_STD_ATOMIC, _Tp, _Fmt) _XFP_OVERLOAD_ATOMIC_INIT(complex<_Tp>)
_XFP_FOR_EACH_CORE_TYPE(_XFP_SPECIALIZE)
#  undef _XFP_SPECIALIZE

_XFP_END_NAMESPACE_STD

#endif // _XFP_STD_ATOMIC_COMPLEX_H

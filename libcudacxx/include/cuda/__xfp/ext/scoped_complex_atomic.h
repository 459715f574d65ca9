// cuda::atomic and atomic_ref of complex numbers. Like std/atomic/complex.h, it stays empty until a program has
// included both <cuda/atomic> and <cuda/std/complex>.

#if !defined(_XFP_EXT_SCOPED_COMPLEX_ATOMIC_H) && defined(_XFP_EXT_SCOPED_ATOMIC_H) \
  && defined(_XFP_STD_COMPLEX_COMPLEX_H)
#  define _XFP_EXT_SCOPED_COMPLEX_ATOMIC_H

_XFP_BEGIN_NAMESPACE_CUDA

#  define _XFP_SPECIALIZE(_Tp, _Fmt) _XFP_FOR_EACH_COMPLEX_CV(_XFP_SPECIALIZE_SCOPED_ATOMIC, _Tp, _Fmt)
_XFP_FOR_EACH_CORE_TYPE(_XFP_SPECIALIZE)
#  undef _XFP_SPECIALIZE

_XFP_END_NAMESPACE_CUDA

#endif // _XFP_EXT_SCOPED_COMPLEX_ATOMIC_H

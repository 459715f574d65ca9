// Undoes mask.h. No include guard.

#undef _XFP_MASK_IS_ON

#if defined(_XFP_NVFP16_IS_MASKED)
#  undef _XFP_NVFP16_IS_MASKED
#  undef _LIBCUDACXX_HAS_NVFP16
#  if _XFP_BASE_AT_LEAST(3, 0)
#    define _LIBCUDACXX_HAS_NVFP16() 1
#  else // ^^^ 3.0 and newer ^^^ / vvv 2.8 vvv
#    define _LIBCUDACXX_HAS_NVFP16
#  endif // base version
#endif // _XFP_NVFP16_IS_MASKED

#if defined(_XFP_NVBF16_IS_MASKED)
#  undef _XFP_NVBF16_IS_MASKED
#  undef _LIBCUDACXX_HAS_NVBF16
#  if _XFP_BASE_AT_LEAST(3, 0)
#    define _LIBCUDACXX_HAS_NVBF16() 1
#  else // ^^^ 3.0 and newer ^^^ / vvv 2.8 vvv
#    define _LIBCUDACXX_HAS_NVBF16
#  endif // base version
#endif // _XFP_NVBF16_IS_MASKED

// Hides the base's own half and bf16 code, so that ours can take its place, until unmask.h. No include guard: each
// outermost masked hook includes the pair.
//
// NVRTC has no push_macro, so the old values are recorded by hand. 2.8 tests the macros with #ifdef.

#include <cuda/__xfp/intercept/mask_prerequisites.h>

#define _XFP_MASK_IS_ON

#if _XFP_BASE_AT_LEAST(3, 0)
#  if _XFP_HAS_NVFP16() && _LIBCUDACXX_HAS_NVFP16()
#    define _XFP_NVFP16_IS_MASKED
#    undef _LIBCUDACXX_HAS_NVFP16
#    define _LIBCUDACXX_HAS_NVFP16() 0
#  endif // __half
#  if _XFP_HAS_NVBF16() && _LIBCUDACXX_HAS_NVBF16()
#    define _XFP_NVBF16_IS_MASKED
#    undef _LIBCUDACXX_HAS_NVBF16
#    define _LIBCUDACXX_HAS_NVBF16() 0
#  endif // __nv_bfloat16
#else // ^^^ 3.0 and newer ^^^ / vvv 2.8 vvv
#  if _XFP_HAS_NVFP16() && defined(_LIBCUDACXX_HAS_NVFP16)
#    define _XFP_NVFP16_IS_MASKED
#    undef _LIBCUDACXX_HAS_NVFP16
#  endif // __half
#  if _XFP_HAS_NVBF16() && defined(_LIBCUDACXX_HAS_NVBF16)
#    define _XFP_NVBF16_IS_MASKED
#    undef _LIBCUDACXX_HAS_NVBF16
#  endif // __nv_bfloat16
#endif // base version

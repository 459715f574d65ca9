// The base's macros for device constants and deprecation warnings.

#ifndef _XFP_BASE_ATTRIBUTES_H
#define _XFP_BASE_ATTRIBUTES_H

#include <cuda/__xfp/base/config.h>

// Device code can use a constant of class type only if it is declared __device__, which MSVC rejects for a template.
#if defined(_MSC_VER)
#  define _XFP_GLOBAL_CONSTANT inline constexpr
#else // ^^^ MSVC ^^^ / vvv other compilers vvv
#  define _XFP_GLOBAL_CONSTANT _CCCL_GLOBAL_CONSTANT
#endif // _MSC_VER

#define _XFP_SUPPRESS_DEPRECATED_PUSH _CCCL_SUPPRESS_DEPRECATED_PUSH
#define _XFP_SUPPRESS_DEPRECATED_POP  _CCCL_SUPPRESS_DEPRECATED_POP

#endif // _XFP_BASE_ATTRIBUTES_H

// cuda::float16 and its family, and the compiler's own types, for the tests that are written over test::spec.

#ifndef XFP_TEST_PORTABLE_H
#define XFP_TEST_PORTABLE_H

#include <cuda/floating_point>

#include "reference.h"

namespace test
{
// The toolkit type of the same format.
template <class T>
struct toolkit;

#define TEST_SAME_FORMAT(T, Toolkit) \
  template <>                        \
  struct toolkit<T>                  \
  {                                  \
    using type = Toolkit;            \
  };                                 \
  template <>                        \
  struct spec<T> : spec<Toolkit>     \
  {}

TEST_SAME_FORMAT(cuda::float16, __half);
TEST_SAME_FORMAT(cuda::bfloat16, __nv_bfloat16);
TEST_SAME_FORMAT(cuda::float8_e4m3, __nv_fp8_e4m3);
TEST_SAME_FORMAT(cuda::float8_e5m2, __nv_fp8_e5m2);

#if _XFP_HAS_FLOAT16()
TEST_SAME_FORMAT(_Float16, __half);
#endif

#if _XFP_HAS_BFLOAT16()
TEST_SAME_FORMAT(__bf16, __nv_bfloat16);
#endif

// The compiler's own types, for host code only.
#if _XFP_CAN_COMPILE_BUILTINS() && _XFP_HAS_FLOAT16() && _XFP_HAS_BFLOAT16()
using builtin_types = types<_Float16, __bf16>;
#elif _XFP_CAN_COMPILE_BUILTINS() && _XFP_HAS_FLOAT16()
using builtin_types = types<_Float16>;
#else
using builtin_types = types<>;
#endif

using portable_types = types<cuda::float16, cuda::bfloat16, cuda::float8_e4m3, cuda::float8_e5m2>;
} // namespace test

#endif // XFP_TEST_PORTABLE_H

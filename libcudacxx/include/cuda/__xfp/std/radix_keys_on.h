// Thrust's device sort picks radix sort for the keys that are is_arithmetic. Until radix_keys_off.h, that name also
// covers the portable types. No include guard: it is half of a pair.

#include <cuda/std/type_traits>

#include <cuda/__xfp/format/type_list.h>

// What the base's file includes comes first, so that the redirection reaches no other.
#include <thrust/detail/config.h>
#include <thrust/system/cuda/config.h>

#include <cub/device/device_merge_sort.cuh>
#include <cub/device/device_radix_sort.cuh>

#include <thrust/detail/alignment.h>
#include <thrust/detail/temporary_array.h>
#include <thrust/detail/trivial_sequence.h>
#include <thrust/distance.h>
#include <thrust/extrema.h>
#include <thrust/sequence.h>
#include <thrust/sort.h>
#include <thrust/system/cuda/detail/cdp_dispatch.h>
#include <thrust/system/cuda/detail/core/agent_launcher.h>
#include <thrust/system/cuda/detail/core/util.h>
#include <thrust/system/cuda/detail/execution_policy.h>
#include <thrust/system/cuda/detail/util.h>
#include <thrust/type_traits/is_contiguous_iterator.h>

#include <cuda/cmath>

#if !_XFP_BASE_AT_LEAST(3, 2)
#  include <thrust/detail/integer_math.h>
#  include <thrust/system/cuda/detail/par_to_seq.h>
#endif // !_XFP_BASE_AT_LEAST(3, 2)

_XFP_BEGIN_NAMESPACE_STD

template <class _Tp>
inline constexpr bool __xfp_radix_key_v = is_arithmetic_v<_Tp> || ::cuda::__xfp::__is_portable_v<_Tp>;

template <class _Tp>
using __xfp_radix_key = bool_constant<__xfp_radix_key_v<_Tp>>;

_XFP_END_NAMESPACE_STD

#define is_arithmetic   __xfp_radix_key
#define is_arithmetic_v __xfp_radix_key_v

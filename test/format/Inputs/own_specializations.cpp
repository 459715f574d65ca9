// A program that specializes the traits of __half itself.

#include <cuda/std/type_traits>

#include <cuda_bf16.h>

#include <limits>

#if defined(XFP_NO_STD_TRAITS)
static_assert(!cuda::std::is_floating_point_v<__nv_bfloat16> && !cuda::std::is_signed_v<__nv_bfloat16>);

template <>
struct cuda::std::is_floating_point<__half> : cuda::std::true_type
{};

// Only now, because the base's limits instantiate that trait.
#  include <cuda/std/limits>

template <>
class cuda::std::numeric_limits<__half> : public cuda::std::numeric_limits<float>
{};

template <>
struct cuda::std::common_type<__half, float>
{};
#endif

#include <cuda/floating_point>

#if defined(XFP_NO_HOST_STD)
template <>
class std::numeric_limits<__half>
{};

template <>
struct std::hash<__half>
{};
#endif

// Neither switch touches fp_cast or the portable types.
static_assert(cuda::fp_cast<float>(cuda::fp_cast<__half>(0.5)) == 0.5F);
static_assert(cuda::std::is_floating_point_v<cuda::float16> && cuda::std::numeric_limits<cuda::float16>::digits == 11);
static_assert(std::numeric_limits<cuda::float16>::digits == 11 && std::hash<cuda::float16>{}(0) == 0);

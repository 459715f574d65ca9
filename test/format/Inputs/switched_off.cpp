// OFF lists the toolkit types that must be unsupported and ON those that must work. USE is a type to convert to.
// FLAGS: -DCCCL_DISABLE_NVFP4_SUPPORT -DOFF=__nv_fp4_e2m1 -DON=__half

#include <cuda/floating_point>
#include <cuda/std/limits>
#include <cuda/std/numbers>
#include <cuda/std/type_traits>

#if !defined(HEADER_IS_MISSING)
#  include <cuda_fp4.h>
#endif

using half = __half;
using bf16 = __nv_bfloat16;
using e4m3 = __nv_fp8_e4m3;
using e8m0 = __nv_fp8_e8m0;
using fp6  = __nv_fp6_e2m3;
using fp4  = __nv_fp4_e2m1;

template <class... Ts>
constexpr bool work = ((cuda::std::is_floating_point_v<Ts> && cuda::fp_cast<int>(cuda::fp_cast<Ts>(2.0F)) == 2
                        && cuda::fp_cast<float>(cuda::std::numeric_limits<Ts>::round_error()) == 0.5F)
                       && ...);

template <class... Ts>
constexpr bool are_unknown = (!cuda::std::is_floating_point_v<Ts> && ...);

static_assert(work<ON> && are_unknown<OFF>);

// The portable types need no toolkit type.
static_assert(work<cuda::float16, cuda::bfloat16, cuda::float8_e4m3, cuda::float8_e5m2>);
static_assert(cuda::float16(1.5) * 2 + cuda::float8_e4m3(1) == 4 && cuda::std::numbers::pi_v<cuda::bfloat16> > 3);

#if defined(USE)
const auto misuse = cuda::fp_cast<USE>(1.0F);
#endif

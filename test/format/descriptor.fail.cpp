// A descriptor that the layers cannot serve names the assumption that it breaks.
// CASE: TF32 width must be at most 8 bits, or 16, 32 or 64
// CASE: OTHER_32_BITS wider than 16 bits must be float's or double's
// CASE: OTHER_16_BITS must be bf16, or half must hold its values
// CASE: WIDE_RANGE_FP8 must be bf16, or half must hold its values
// CASE: FP6_WITH_NAN must fill its bytes
// CASE: ONE_EXPONENT_BIT needs 2 exponent bits
// CASE: NO_ROOM_FOR_NAN need a mantissa bit
// CASE: UNSIGNED_WITH_MANTISSA only powers of two and one NaN
// CASE: STORAGE_BEYOND_BF16 bf16 must hold the values

#include <cuda/__xfp/format/descriptor.h>

using cuda::__xfp::__float_format;
using cuda::__xfp::__specials;

#if defined(TF32)
using format = __float_format<8, 10, __specials::__ieee>;
#elif defined(OTHER_32_BITS)
using format = __float_format<10, 21, __specials::__ieee>;
#elif defined(OTHER_16_BITS)
using format = __float_format<6, 9, __specials::__ieee>;
#elif defined(WIDE_RANGE_FP8)
using format = __float_format<6, 1, __specials::__ieee>;
#elif defined(FP6_WITH_NAN)
using format = __float_format<3, 2, __specials::__nan_only>;
#elif defined(ONE_EXPONENT_BIT)
using format = __float_format<1, 2, __specials::__none>;
#elif defined(NO_ROOM_FOR_NAN)
using format = __float_format<7, 0, __specials::__ieee>;
#elif defined(UNSIGNED_WITH_MANTISSA)
using format = __float_format<5, 3, __specials::__nan_only, cuda::__xfp::__domain::__positive>;
#elif defined(STORAGE_BEYOND_BF16)
using format = __float_format<5, 10, __specials::__none>;
#else
using format = __float_format<3, 4, __specials::__ieee>; // e3m4 breaks none
#endif

static_assert(format::__width > 0);

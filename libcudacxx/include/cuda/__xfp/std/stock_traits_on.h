// Redirects is_floating_point to stock_traits.h, until stock_traits_off.h. No include guard: each hook includes the
// pair.

#include <cuda/__xfp/std/stock_traits.h>

#define is_floating_point   __xfp_stock_trait
#define is_floating_point_v __xfp_stock_trait_v

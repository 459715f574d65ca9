// Undoes stock_traits_on.h.

#undef is_floating_point
#undef is_floating_point_v

// Undoes withhold_on.h.

#undef __is_extended_arithmetic_v
#undef __is_extended_floating_point_v
#undef is_floating_point_v

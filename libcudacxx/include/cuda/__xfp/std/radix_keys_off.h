// Undoes radix_keys_on.h.

#undef is_arithmetic
#undef is_arithmetic_v

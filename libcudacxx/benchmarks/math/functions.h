// What the two builds of functions.cu, with xfp and with stock libcu++, offer to main.cu.

#ifndef XFP_BENCH_MATH_FUNCTIONS_H
#define XFP_BENCH_MATH_FUNCTIONS_H

#include <cstddef>
#include <vector>

constexpr int chain_length = 8;

// Device arrays of 16-bit values.
struct arrays
{
  void* operands[3];
  void* results;
  std::size_t size;
};

// Null if the library lacks the function.
using launcher = void (*)(const arrays&);

struct kernels
{
  launcher map; // one call for each element
  launcher chain; // chain_length calls, each depending on the last
};

enum class group
{
  copy,
  transcendental, // with the roots
  extension, // C23's functions in cuda::
  other,
};

struct function
{
  const char* name;
  group kind;
  int operands;
  float low; // the first operand is uniform in this range, and any other from -4 to 4
  float high;
  kernels half;
  kernels bf16;
};

std::vector<function> xfp_functions();
std::vector<function> stock_functions();

#endif // XFP_BENCH_MATH_FUNCTIONS_H

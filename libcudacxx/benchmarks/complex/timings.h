// What the two builds of kernels.cu report to main.cu.

#ifndef XFP_BENCH_COMPLEX_TIMINGS_H
#define XFP_BENCH_COMPLEX_TIMINGS_H

#include <vector>

// Microseconds.
struct timing
{
  const char* type;
  const char* operation;
  double vectorized; // over 2^27 elements, 16 bytes a thread
  double scalar; // over 2^27 elements, one a thread
  double in_registers; // 2^27 operations with next to no memory traffic
};

std::vector<timing> time_xfp();
std::vector<timing> time_stock();

#endif // XFP_BENCH_COMPLEX_TIMINGS_H

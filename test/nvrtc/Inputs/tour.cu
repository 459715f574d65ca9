#include "tour.h"

extern "C" __global__ void kernel(bool* result, float one)
{
  *result = tour::visit_all(one);
}

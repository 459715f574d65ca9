// fetch_min, fetch_max and store_add at device scope.

#include "min_max.h"

int main()
{
  check_scope<cuda::thread_scope_device>();
}

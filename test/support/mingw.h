// CCCL does not support MinGW, whose C library lacks these two functions. Nothing in the tests calls them.

#ifndef XFP_TEST_MINGW_H
#define XFP_TEST_MINGW_H

#include <cstddef>

extern "C" int timespec_get(struct timespec*, int);
extern "C" void* aligned_alloc(std::size_t, std::size_t);

#endif // XFP_TEST_MINGW_H

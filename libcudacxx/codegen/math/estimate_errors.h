// Makes the host's estimates (math/estimates.h) err in every way that a GPU's may. Include it before any xfp header.

#ifndef XFP_CODEGEN_ESTIMATE_ERRORS_H
#define XFP_CODEGEN_ESTIMATE_ERRORS_H

#include <cstddef>
#include <vector>

#define _XFP_ESTIMATE_ERROR() ::estimate_errors::next()

namespace estimate_errors
{
// In units in the last place. PTX allows up to 2.2 from the true value, and the host's value is half a unit from that.
inline const std::vector<int> all{-3, -2, -1, 0, 1, 2, 3};
inline const std::vector<int> extremes{-3, 3};

// A combination is a number with one digit for each estimate of a call.
inline const std::vector<int>* choices = &all;
inline std::size_t combination         = 0;
inline std::size_t place_value         = 1;

inline int next()
{
  const int error = (*choices)[combination / place_value % choices->size()];
  place_value *= choices->size();
  return error;
}

// Lets another call have the same errors.
inline void rewind()
{
  place_value = 1;
}

template <class Call>
void for_each_combination(const std::vector<int>& errors, Call call)
{
  choices     = &errors;
  combination = 0;
  do
  {
    rewind();
    call();
  } while (++combination < place_value);
}
} // namespace estimate_errors

#endif // XFP_CODEGEN_ESTIMATE_ERRORS_H

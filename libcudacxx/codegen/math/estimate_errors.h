// Makes the host's estimates (math/estimates.h) err in every way that a GPU's may. Include it before any xfp header.

#ifndef XFP_CODEGEN_ESTIMATE_ERRORS_H
#define XFP_CODEGEN_ESTIMATE_ERRORS_H

#include <cstddef>

#define _XFP_ESTIMATE_ERROR() ::estimate_errors::next()

namespace estimate_errors
{
// In units in the last place. PTX allows up to 2.2 from the true value, and the host's value is half a unit from that.
constexpr int limit = 3;

// The distance between the errors that are tried.
enum step
{
  all      = 1,
  extremes = 2 * limit,
};

// A combination is a number with one digit for each estimate of a call.
inline step spacing            = all;
inline std::size_t combination = 0;
inline std::size_t place_value = 1;

inline int next()
{
  const std::size_t choices = 2 * limit / spacing + 1;
  const auto digit          = static_cast<int>(combination / place_value % choices);
  place_value *= choices;
  return digit * spacing - limit;
}

// Lets another call have the same errors.
inline void rewind()
{
  place_value = 1;
}

template <class Call>
void for_each_combination(step errors, Call call)
{
  spacing     = errors;
  combination = 0;
  do
  {
    rewind();
    call();
  } while (++combination < place_value);
}
} // namespace estimate_errors

#endif // XFP_CODEGEN_ESTIMATE_ERRORS_H

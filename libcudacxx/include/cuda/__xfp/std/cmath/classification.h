// Classification and comparison. Where stock has a plain function for a toolkit type, that one stays.

#ifndef _XFP_STD_CMATH_CLASSIFICATION_H
#define _XFP_STD_CMATH_CLASSIFICATION_H

#include <cuda/__xfp/math/comparison.h>
#include <cuda/__xfp/math/sign.h>
#include <cuda/__xfp/std/cmath/overloads.h>
#include <cuda/__xfp/std/cmath/sign.h>

_XFP_FOR_EACH_CLASSIFYING_FUNCTION(_XFP_DECLARE_FUNCTION)

_XFP_BEGIN_NAMESPACE_STD

template <class _Arg, _XFP_IF_FOREIGN(_Arg)>
void fpclassify(const _Arg&) = delete;

template <class _Arg, _XFP_IF_FOREIGN(_Arg)>
void isnormal(const _Arg&) = delete;

_XFP_END_NAMESPACE_STD

#endif // _XFP_STD_CMATH_CLASSIFICATION_H

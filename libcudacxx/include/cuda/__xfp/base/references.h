// cuda::std::declval and remove_cvref_t, from the smallest headers that have them.

#ifndef _XFP_BASE_REFERENCES_H
#define _XFP_BASE_REFERENCES_H

#include <cuda/__xfp/base/config.h>

#include <cuda/std/__type_traits/remove_cvref.h>
#include <cuda/std/__utility/declval.h>

#endif // _XFP_BASE_REFERENCES_H

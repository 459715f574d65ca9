// {fmt} prints the toolkit's types and the portable ones as std::format does.

#ifndef _XFP_INTEGRATIONS_FMT_FORMATTER_H
#define _XFP_INTEGRATIONS_FMT_FORMATTER_H

#include <cuda/__xfp/types/shortest.h>

#if _XFP_HAS_HOST() && __has_include(<fmt/format.h>)

#  include <fmt/format.h>

#  define _XFP_DEFINE_FORMATTER(_Tp, _Fmt)                                                          \
    template <class _CharT>                                                                         \
    struct fmt::formatter<_Tp, _CharT> : ::cuda::__xfp::__formatter<_Tp, formatter<double, _CharT>> \
    {};
_XFP_FOR_EACH_TOOLKIT_TYPE(_XFP_DEFINE_FORMATTER)
_XFP_FOR_EACH_PORTABLE_TYPE(_XFP_DEFINE_FORMATTER)
#  undef _XFP_DEFINE_FORMATTER

#endif // {fmt}

#endif // _XFP_INTEGRATIONS_FMT_FORMATTER_H

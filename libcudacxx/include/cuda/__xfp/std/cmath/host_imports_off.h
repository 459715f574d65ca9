// Undoes host_imports_on.h.

#if defined(_XFP_HOST_IMPORTS_ARE_REDIRECTED)
#  undef _XFP_HOST_IMPORTS_ARE_REDIRECTED
#  undef erfc
#  undef fma
#endif // _XFP_HOST_IMPORTS_ARE_REDIRECTED

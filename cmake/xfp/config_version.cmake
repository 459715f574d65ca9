# The version file of all four packages. It reports the base's version, which is what projects ask for.
#
# A package that calls itself unsuitable makes find_package go on to the next one, which is stock CCCL, and the
# program would silently lose the overlay. So every refusal here is an error.

include("${CMAKE_CURRENT_LIST_DIR}/locate.cmake")
_xfp_find_base(xfp_base)
if(NOT xfp_base)
  return()
endif()

string(TOLOWER "${PACKAGE_FIND_NAME}" xfp_package)
include("${xfp_base}/${xfp_package}/${xfp_package}-config-version.cmake")

if(PACKAGE_VERSION VERSION_LESS 2.8)
  message(FATAL_ERROR
    "xfp needs CCCL 2.8 or newer behind it, but ${xfp_base} is ${PACKAGE_VERSION}. With CUDA 12.6 or 12.8, run "
    "`pip install --target DIR nvidia-cuda-cccl-cu12` and set XFP_BASE to DIR/nvidia/cuda_cccl."
  )
elseif(PACKAGE_FIND_VERSION AND NOT PACKAGE_VERSION_COMPATIBLE)
  message(FATAL_ERROR
    "The project asks for ${PACKAGE_FIND_NAME} ${PACKAGE_FIND_VERSION}, but the CCCL behind xfp (${xfp_base}) is "
    "${PACKAGE_VERSION}. Set XFP_BASE to a CCCL of the version asked for."
  )
endif()

# A version file is not told whether the request is EXACT. config.cmake is, and checks this.
set_property(GLOBAL PROPERTY _xfp_version_is_exact "${PACKAGE_VERSION_EXACT}")
set(PACKAGE_VERSION_EXACT TRUE)

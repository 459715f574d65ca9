# The config file of all four packages: the base's package of the same name, with the overlay in front.

if(${CMAKE_FIND_PACKAGE_NAME}_FIND_VERSION_EXACT)
  get_property(_xfp_version_is_exact GLOBAL PROPERTY _xfp_version_is_exact)
  if(NOT _xfp_version_is_exact)
    message(FATAL_ERROR
      "The project asks for exactly ${CMAKE_FIND_PACKAGE_NAME} ${${CMAKE_FIND_PACKAGE_NAME}_FIND_VERSION}, but the "
      "CCCL behind xfp is ${${CMAKE_FIND_PACKAGE_NAME}_VERSION}. Set XFP_BASE to a CCCL of the version asked for."
    )
  endif()
endif()

include("${CMAKE_CURRENT_LIST_DIR}/overlay.cmake")
_xfp_load_package()

# Installs the headers and the packages. They find each other by relative paths, so the tree can be moved.

# The packages bear stock's names, and must not replace it.
install(CODE [[
  if(EXISTS "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/lib/cmake/libcudacxx/libcudacxx-header-search.cmake")
    message(FATAL_ERROR "${CMAKE_INSTALL_PREFIX} holds a stock CCCL. Install xfp elsewhere, with --prefix.")
  endif()
]])

# Not plain include/: compilers search /usr/local/include by themselves, but after the toolkit.
install(DIRECTORY libcudacxx/include/ DESTINATION include/xfp MESSAGE_NEVER)
install(DIRECTORY cmake/cccl cmake/cub cmake/libcudacxx cmake/thrust cmake/xfp DESTINATION lib/cmake)

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ)
  set(CPACK_PACKAGE_FILE_NAME "xfp-${PROJECT_VERSION}")
  set(CPACK_SOURCE_GENERATOR "")
  include(CPack)
endif()

include("${CMAKE_CURRENT_LIST_DIR}/../xfp/config.cmake")

include_directories(support)
xfp_add_subdirectories()

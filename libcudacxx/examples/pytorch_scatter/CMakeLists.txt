# scatter.py builds the kernel itself. This target only keeps it compiling where there is no PyTorch.
add_library(pytorch_scatter OBJECT scatter.cu)
xfp_set_program_options(pytorch_scatter)
target_link_libraries(pytorch_scatter PRIVATE CCCL::libcudacxx)

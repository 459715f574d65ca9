xfp_add_program(scatter_sum SOURCES scatter_sum.cu)

xfp_add_program(bench_scatter_reduce SOURCES scatter_reduce.cu)
xfp_add_program(bench_segments SOURCES segments.cu)

xfp_add_program(bench_axpy SOURCES axpy.cu)

xfp_add_program(bench_complex SOURCES main.cu kernels.cu STOCK_SOURCES kernels.cu)

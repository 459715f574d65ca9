xfp_add_program(bench_math SOURCES main.cu functions.cu STOCK_SOURCES functions.cu)

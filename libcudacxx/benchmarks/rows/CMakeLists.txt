xfp_add_program(bench_rows SOURCES rows.cu)

xfp_add_program(bench_fp_cast SOURCES fp_cast.cu)
xfp_add_program(bench_shortcuts SOURCES shortcuts.cu)

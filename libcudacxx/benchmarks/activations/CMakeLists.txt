xfp_add_program(bench_activations SOURCES activations.cu)

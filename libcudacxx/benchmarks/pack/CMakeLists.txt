xfp_add_program(bench_pack_chain SOURCES chain.cu)
xfp_add_program(bench_pack_convert SOURCES convert.cu)

xfp_add_program(bench_atomic SOURCES main.cu loads.cu peers.cu xfp.cu STOCK_SOURCES stock.cu)

xfp_add_program(quantize SOURCES quantize.cu)

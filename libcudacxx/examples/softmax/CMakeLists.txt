xfp_add_program(softmax SOURCES softmax.cu)

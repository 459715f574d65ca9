xfp_add_program(fft SOURCES fft.cu)

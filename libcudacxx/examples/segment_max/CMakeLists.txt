xfp_add_program(segment_max SOURCES segment_max.cu)

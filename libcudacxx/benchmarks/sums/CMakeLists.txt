foreach(name IN ITEMS elements reduce rows zeros)
  xfp_add_program(bench_sum_${name} SOURCES ${name}.cu)
endforeach()

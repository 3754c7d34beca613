gantry_test(rehearsal LINKS gantry_analysis)
target_sources(rehearsal_test PRIVATE ../mesh_pairs/figures.cpp)

gantry_test(collisions LINKS gantry_analysis)
target_sources(collisions_test PRIVATE ../mesh_pairs/figures.cpp)

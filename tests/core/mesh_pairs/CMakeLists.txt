find_package(hwy REQUIRED)
find_package(fcl REQUIRED)
gantry_test(mesh_pairs LINKS gantry_collision hwy::hwy fcl)

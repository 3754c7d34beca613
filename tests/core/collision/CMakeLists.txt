find_package(hwy REQUIRED)
find_package(embree 3 REQUIRED)
gantry_test(collision LINKS gantry_collision hwy::hwy embree)

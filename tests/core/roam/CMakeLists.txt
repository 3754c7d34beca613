gantry_test(roam LINKS gantry_roam)

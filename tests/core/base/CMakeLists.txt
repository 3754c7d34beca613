gantry_test(base LINKS gantry_base)

gantry_test(planning LINKS gantry_analysis)

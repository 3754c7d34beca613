gantry_test(analysis LINKS gantry_analysis)

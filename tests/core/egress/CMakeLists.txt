gantry_test(egress LINKS gantry_analysis)

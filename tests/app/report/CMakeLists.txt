gantry_test(report OWN_MAIN LINKS gantry_actions gantry_report)

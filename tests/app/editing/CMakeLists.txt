gantry_test(editing LINKS gantry_actions)

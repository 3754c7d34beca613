gantry_test(film OWN_MAIN NO_LEAK_CHECK LINKS gantry_actions)

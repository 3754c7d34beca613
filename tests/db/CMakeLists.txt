gantry_test(db OWN_MAIN LINKS gantry_db gantry_qt_test_main)

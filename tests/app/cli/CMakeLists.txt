gantry_test(cli OWN_MAIN LINKS gantry_db gantry_exchange gantry_qt_test_main nlohmann_json::nlohmann_json RUNS gantry)

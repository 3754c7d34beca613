find_package(Qt6 REQUIRED COMPONENTS Test)

gantry_test(window OWN_MAIN LINKS gantry_window Qt6::Test RUNS gantry-gui)
target_compile_definitions(window_test PRIVATE GANTRY_GUI="$<TARGET_FILE:gantry-gui>")

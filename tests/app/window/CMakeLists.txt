find_package(Qt6 REQUIRED COMPONENTS Test LinguistTools)

# Mesa's driver leaks, and is unloaded before the sanitizer looks, so no suppression can name it.
# The tests share one display, with its focus and pointer.
gantry_test(window OWN_MAIN NO_LEAK_CHECK ONE_AT_A_TIME LINKS gantry_window Qt6::Test RUNS gantry-gui
  PRECOMPILE QAction QApplication QComboBox QLabel QMainWindow QPushButton QTest QTreeView app/document/document.h)
target_compile_definitions(window_test PRIVATE GANTRY_GUI="$<TARGET_FILE:gantry-gui>")
set_source_files_properties(shell_test.cpp PROPERTIES COMPILE_DEFINITIONS GANTRY_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")

gantry_optimise_lightly()
find_package(Qt6 REQUIRED COMPONENTS Widgets OpenGLWidgets Svg LinguistTools)

gantry_library(window USES actions analysis document exchange render report roam
  PUBLIC Qt6::Widgets Qt6::OpenGLWidgets PRIVATE Qt6::Svg EXCLUDE main.cpp
  PRECOMPILE QAction QBoxLayout QCheckBox QComboBox QCoreApplication QDateTime QDialog QLabel QMouseEvent QPainter
    QPushButton QSpinBox QTimer QTreeView app/document/document.h core/scene/solids.h thread)
# The moc of Qt 6.4 cannot parse libstdc++'s <concepts>, and does not need it.
set_target_properties(gantry_window PROPERTIES AUTOMOC ON AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(gantry_window window PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
  FILES ${icons} ${PROJECT_SOURCE_DIR}/resources/theme.qss)

file(GLOB_RECURSE pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
qt_add_resources(gantry_window manual PREFIX / BASE ${PROJECT_SOURCE_DIR}
  FILES ${pages} ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CONTRIBUTING.md)

set(chinese ${PROJECT_SOURCE_DIR}/resources/translations/gantry_zh_CN.ts)
add_custom_command(OUTPUT gantry_zh_CN.qm DEPENDS ${chinese} COMMAND Qt6::lrelease -silent ${chinese} -qm gantry_zh_CN.qm)
qt_add_resources(gantry_window translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
  FILES ${CMAKE_CURRENT_BINARY_DIR}/gantry_zh_CN.qm)
add_custom_target(gantry_phrases COMMAND Qt6::lupdate -no-obsolete -locations none -I ${PROJECT_SOURCE_DIR}
  ${PROJECT_SOURCE_DIR}/app -ts ${chinese})

add_executable(gantry-gui WIN32 main.cpp)
target_link_libraries(gantry-gui PRIVATE gantry_window)
target_compile_definitions(gantry-gui PRIVATE GANTRY_VERSION="${PROJECT_VERSION}")

deltadesk_sources(widgets .)
file(GLOB pages CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/docs/*)
list(APPEND pages README.md CHANGELOG.md LICENSE)
list(TRANSFORM pages REPLACE ".+" "<file alias=\"\\0\">${PROJECT_SOURCE_DIR}/\\0</file>")
list(JOIN pages "" pages)
file(CONFIGURE OUTPUT manual.qrc CONTENT "<RCC><qresource>${pages}</qresource></RCC>")

# An object library, so that the icons and the manual are linked without anyone naming them.
add_library(deltadesk_ui OBJECT ${widgets} ${PROJECT_SOURCE_DIR}/resources/resources.qrc ${CMAKE_CURRENT_BINARY_DIR}/manual.qrc)
target_link_libraries(deltadesk_ui PUBLIC deltadesk_viewmodels Qt6::Widgets Qt6::PrintSupport Qt6::DBus Qt6::Svg
    QCustomPlotQt6::QCustomPlotQt6 Qt6Keychain::Qt6Keychain)
deltadesk_precompile(deltadesk_ui <QWidget> <QtWidgets> <qcustomplot.h>)
# Widgets spend their time inside Qt, and compile in half the time without the optimiser.
target_compile_options(deltadesk_ui PRIVATE -O0)
set_target_properties(deltadesk_ui PROPERTIES AUTORCC ON)
deltadesk_automoc(deltadesk_ui)

deltadesk_sources(cli cli)
add_executable(deltadesk-cli ${cli})
target_link_libraries(deltadesk-cli PRIVATE deltadesk_engine)
deltadesk_precompile(deltadesk-cli <QObject> <QtCore>)

add_executable(deltadesk desktop/main.cpp)
target_link_libraries(deltadesk PRIVATE deltadesk_ui)

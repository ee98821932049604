# What is installed, and the Debian packages.
include(GNUInstallDirs)
set(data ${CMAKE_INSTALL_DATADIR})

add_custom_command(OUTPUT deltadesk-cli.1.gz deltadesk.1.gz
    COMMAND deltadesk-cli --man-page > deltadesk-cli.1
    COMMAND gzip -9nf deltadesk-cli.1
    COMMAND gzip -9nc ${CMAKE_CURRENT_SOURCE_DIR}/deltadesk.1 > deltadesk.1.gz
    DEPENDS deltadesk-cli deltadesk.1)
add_custom_target(deltadesk-man ALL DEPENDS deltadesk-cli.1.gz)

foreach(program deltadesk deltadesk-cli)
    set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME ${program})
    install(TARGETS ${program})
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${program}.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES ../LICENSE DESTINATION ${data}/doc/${program} RENAME copyright)
endforeach()
install(FILES ../README.md ../CHANGELOG.md ../LICENSE DESTINATION ${data}/doc/deltadesk-cli)
install(DIRECTORY ../docs DESTINATION ${data}/doc/deltadesk-cli)
install(FILES ../CHANGELOG.md DESTINATION ${data}/doc/deltadesk-cli)
install(FILES deltadesk-cli.bash DESTINATION ${data}/bash-completion/completions RENAME deltadesk-cli)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME deltadesk)
install(FILES deltadesk.desktop DESTINATION ${data}/applications)
install(FILES icons/deltadesk.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES org.deltadesk.DeltaDesk.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES deltadesk.mime.xml DESTINATION ${data}/mime/packages RENAME deltadesk.xml)

# ./dev duckdb puts DuckDB's own build here. The programs look for it at ../lib/deltadesk.
set(duckdb ${PROJECT_BINARY_DIR}/lib/deltadesk)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME deltadesk-duckdb)
install(FILES ${duckdb}/libduckdb.so DESTINATION lib/deltadesk OPTIONAL)
install(FILES ${duckdb}/LICENSE DESTINATION ${data}/doc/deltadesk-duckdb RENAME copyright OPTIONAL)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_CONTACT "The DeltaDesk authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "incremental extraction with a window you can see")
set(CPACK_STRIP_FILES ON)
set(CPACK_COMPONENTS_ALL deltadesk deltadesk-cli deltadesk-duckdb)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION database)
# This finds the databases' client libraries too. Plugins and data have to be named.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_DELTADESK-CLI_PACKAGE_NAME deltadesk-cli)
set(CPACK_DEBIAN_DELTADESK-CLI_DESCRIPTION "The command line, for cron and servers. It needs no display.")
set(CPACK_DEBIAN_DELTADESK-CLI_PACKAGE_DEPENDS "tzdata")
set(CPACK_DEBIAN_DELTADESK-CLI_PACKAGE_RECOMMENDS "ca-certificates, openssh-client, libqt6sql6-odbc, libqt6sql6-ibase")
set(CPACK_DEBIAN_DELTADESK-CLI_PACKAGE_SUGGESTS deltadesk-duckdb)
set(CPACK_DEBIAN_DELTADESK-DUCKDB_PACKAGE_NAME deltadesk-duckdb)
set(CPACK_DEBIAN_DELTADESK-DUCKDB_DESCRIPTION "DuckDB's library, for DuckDB warehouses and Parquet files.")
set(CPACK_DEBIAN_DELTADESK-DUCKDB_PACKAGE_ENHANCES deltadesk-cli)
set(CPACK_DEBIAN_DELTADESK_PACKAGE_NAME deltadesk)
set(CPACK_DEBIAN_DELTADESK_DESCRIPTION "The desktop console, with its timeline, its demo and lessons for trainers.")
set(CPACK_DEBIAN_DELTADESK_PACKAGE_DEPENDS
    "deltadesk-cli (= ${PROJECT_VERSION}), qt6-qpa-plugins, libqt6svg6, qt6-translations-l10n, fonts-dejavu-core")
include(CPack)

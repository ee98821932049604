deltadesk_sources(engine core window db project compare state rules source pipeline target plan diff
    run preview verify health alert admin training)
add_library(deltadesk_engine STATIC ${engine})
target_link_libraries(deltadesk_engine PUBLIC Qt6::Core PRIVATE Qt6::Sql SQLite::SQLite3 PkgConfig::Clients)
deltadesk_precompile(deltadesk_engine <QObject> <QtCore>)
target_compile_definitions(deltadesk_engine PRIVATE XXH_INLINE_ALL) # Most values are a few bytes long, so a call would cost as much as the hash.

# Compiled in, so that the programs speak every language wherever they are.
set(catalogues)
foreach(language de fr)
    set(source ${PROJECT_SOURCE_DIR}/translations/deltadesk_${language}.ts)
    add_custom_command(OUTPUT deltadesk_${language}.qm DEPENDS ${source}
        COMMAND Qt6::lrelease -silent ${source} -qm deltadesk_${language}.qm)
    string(APPEND catalogues "<file>deltadesk_${language}.qm</file>")
endforeach()
file(CONFIGURE OUTPUT translations.qrc CONTENT "<RCC><qresource prefix=\"translations\">${catalogues}</qresource></RCC>")
add_custom_command(OUTPUT translations_autogen/qrc.cpp DEPENDS deltadesk_de.qm deltadesk_fr.qm
    COMMAND Qt6::rcc --name translations translations.qrc -o translations_autogen/qrc.cpp)
target_sources(deltadesk_engine PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/translations_autogen/qrc.cpp)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/translations_autogen/qrc.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

find_file(ISO_4217 iso_4217.json PATH_SUFFIXES share/iso-codes/json REQUIRED)
file(STRINGS ${ISO_4217} currencies REGEX alpha_3)
list(TRANSFORM currencies REPLACE ".*\"([A-Z][A-Z][A-Z])\".*" "\\1")
list(JOIN currencies " " currencies)
file(CONFIGURE OUTPUT generated/Currencies.h CONTENT "#define DELTADESK_CURRENCIES \"${currencies}\"\n")
target_include_directories(deltadesk_engine PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)

deltadesk_sources(viewmodels jobs viewmodels)
add_library(deltadesk_viewmodels STATIC ${viewmodels})
target_link_libraries(deltadesk_viewmodels PUBLIC deltadesk_engine Qt6::Gui)
deltadesk_precompile(deltadesk_viewmodels <QObject> <QtGui>)
deltadesk_automoc(deltadesk_viewmodels)

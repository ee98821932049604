find_package(rapidcheck REQUIRED)

deltadesk_sources(support support)
add_library(deltadesk_test_support STATIC ${support})
target_link_libraries(deltadesk_test_support PUBLIC deltadesk_engine Qt6::Test)
target_compile_definitions(deltadesk_test_support PUBLIC
    DELTADESK_CLI="$<TARGET_FILE:deltadesk-cli>" DELTADESK_ROOT="${PROJECT_SOURCE_DIR}")
add_dependencies(deltadesk_test_support deltadesk-cli)

# Those from conda-forge, and further drivers for databases that the plain run has already.
set(engines_of_all mysql-9 mysql-8.4 postgresql-18 odbc mariadb-odbc qpsql duckdb trino)

# Sets `variable` to the backends on which a suite runs.
function(deltadesk_engines_for variable file suite)
    set(engines sqlite)
    if(suite STREQUAL "UpgradeFormat2Test") # The warehouses that have fixtures.
        set(engines sqlite postgresql mysql duckdb trino)
    elseif(suite MATCHES "^(Canary|Erasure)Test$")
        set(engines sqlite postgresql mysql duckdb)
    elseif(suite STREQUAL "TlsTest")
        set(engines postgresql mysql)
    elseif(suite MATCHES "^(DroppedColumns|TargetSchema|WorkTables)Test$") # These are about the warehouse alone.
        set(engines sqlite postgresql mysql mysql-8.4 duckdb trino)
    elseif(file MATCHES "/conformance/")
        set(engines sqlite postgresql mysql odbc postgresql-18)
        if(suite STREQUAL "ParametersTest")
            list(APPEND engines qpsql)
        endif()
        if(NOT suite STREQUAL "UpgradeTest") # The first release could load none of these.
            list(APPEND engines mysql-9 mysql-8.4 duckdb)
        endif()
        if(NOT suite MATCHES "^(Rules|Upgrade)Test$")
            list(APPEND engines trino)
        endif()
        if(NOT suite MATCHES "^(ImageProtocol|Scripts|Upgrade)Test$") # These are about image tables.
            list(APPEND engines firebird sqlite-odbc)
        endif()
        if(suite MATCHES "^(Audit|DeltaValues|Preview|SchemaChanges|Types)Test$")
            list(APPEND engines mariadb-odbc qpsql)
        endif()
    elseif(file MATCHES "/servers/")
        set(engines postgresql mysql odbc)
    elseif(file MATCHES "/postgres/")
        set(engines postgresql odbc)
    elseif(file MATCHES "/duckdb/")
        set(engines duckdb)
    elseif(suite STREQUAL "AnalyticConsoleTest")
        set(engines duckdb trino)
    elseif(file MATCHES "/lake/")
        set(engines trino)
    elseif(file MATCHES "/mysql/")
        set(engines mysql-9 mysql-8.4)
    endif()
    set(${variable} ${engines} PARENT_SCOPE)
endfunction()

# One program holds many suites, each named after its file, so that Qt's headers are compiled once.
function(deltadesk_test_program name)
    deltadesk_sources(files ${ARGN})
    add_executable(${name} ${files})
    target_link_libraries(${name} PRIVATE deltadesk_test_support)
    target_compile_options(${name} PRIVATE -O0)
    deltadesk_automoc(${name})
    foreach(file IN LISTS files)
        cmake_path(GET file STEM suite)
        if(NOT suite MATCHES "Test$")
            continue()
        endif()
        deltadesk_engines_for(engines ${file} ${suite})
        foreach(engine IN LISTS engines)
            add_test(NAME ${suite}.${engine} COMMAND ${name} ${suite})
            # A zone with summer time and an odd offset shows what UTC would hide.
            set_tests_properties(${suite}.${engine} PROPERTIES TIMEOUT 900 ENVIRONMENT
                "TZ=America/St_Johns;LC_ALL=C.UTF-8;LANGUAGE=;DELTADESK_LANGUAGE=;QT_QPA_PLATFORM=offscreen;QTEST_DISABLE_STACK_DUMP=1;DELTADESK_TEST_ENGINE=${engine}")
            if(file MATCHES "/lake/") # By far the longest, so it starts first.
                set_tests_properties(${suite}.${engine} PROPERTIES COST 400 TIMEOUT 1800)
            endif()
            if(engine STREQUAL "trino" AND NOT file MATCHES "/lake/") # Only ./dev cluster test runs these.
                set_tests_properties(${suite}.${engine} PROPERTIES LABELS cluster TIMEOUT 7200)
            # Only ./dev test --all runs these.
            elseif(engine IN_LIST engines_of_all OR (suite MATCHES "^(Canary|Model|Properties|SchemaHistories)Test$" AND NOT engine STREQUAL "sqlite")
               OR (engine STREQUAL "sqlite-odbc" AND NOT suite STREQUAL "LoadingTest")
               OR "${suite}.${engine}" MATCHES "^(Silence|Routes)Test.mysql$|^(Regions|Sweep|Mishaps)Test.firebird$")
                set_tests_properties(${suite}.${engine} PROPERTIES LABELS long)
            endif()
        endforeach()
    endforeach()
endfunction()

deltadesk_test_program(deltadesk-tests models conformance servers postgres mysql duckdb lake app)
target_link_libraries(deltadesk-tests PRIVATE rapidcheck)
deltadesk_precompile(deltadesk-tests <QTest> <QtCore>)

# Loaded before a real ODBC driver, it gives that DB2's habits.
add_library(deltadesk-db2-habits MODULE shims/Db2Habits.cpp)
target_link_libraries(deltadesk-db2-habits PRIVATE ${CMAKE_DL_LIBS})
target_compile_definitions(deltadesk-tests PRIVATE DELTADESK_DB2_HABITS="$<TARGET_FILE:deltadesk-db2-habits>")
add_dependencies(deltadesk-tests deltadesk-db2-habits)

# It claims to be a DuckDB of a version that the product does not know.
add_library(deltadesk-later-duckdb MODULE shims/LaterDuckDb.cpp)
target_compile_definitions(deltadesk-tests PRIVATE DELTADESK_LATER_DUCKDB="$<TARGET_FILE:deltadesk-later-duckdb>")
add_dependencies(deltadesk-tests deltadesk-later-duckdb)

deltadesk_test_program(deltadesk-ui-tests ui)
target_link_libraries(deltadesk-ui-tests PRIVATE deltadesk_ui)
target_compile_definitions(deltadesk-ui-tests PRIVATE DELTADESK_CONSOLE="$<TARGET_FILE:deltadesk>")
add_dependencies(deltadesk-ui-tests deltadesk)
deltadesk_precompile(deltadesk-ui-tests <QTest> <QtWidgets> <qcustomplot.h>)

add_test(NAME Translations COMMAND ${PROJECT_SOURCE_DIR}/translations/update --check)

add_executable(deltadesk-screenshots screenshots/main.cpp ui/Console.cpp)
target_link_libraries(deltadesk-screenshots PRIVATE deltadesk_test_support deltadesk_ui)
target_compile_options(deltadesk-screenshots PRIVATE -O0)

deltadesk_sources(bench bench)
add_executable(deltadesk-bench ${bench})
target_link_libraries(deltadesk-bench PRIVATE deltadesk_test_support deltadesk_ui)

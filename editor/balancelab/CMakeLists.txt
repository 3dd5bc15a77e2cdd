espalier_library(balancelab QT
    SOURCES
        balance_lab.cpp balance_lab.h
        search/lab_report.cpp search/lab_report.h
        search/lab_runner.cpp search/lab_runner.h
        search/lab_search.cpp search/lab_search.h
        search/lab_setup.cpp search/lab_setup.h
        views/build_view.cpp views/build_view.h
        views/chart_labels.cpp views/chart_labels.h
        views/figure_list.cpp views/figure_list.h
        views/power_chart.cpp views/power_chart.h
        views/report_words.cpp views/report_words.h
        views/setup_form.cpp views/setup_form.h
        views/worth_columns.cpp views/worth_columns.h
    PUBLIC espalier::balance espalier::canvas espalier::panels
    PRIVATE espalier::check espalier::painting
)

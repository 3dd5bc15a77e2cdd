espalier_library(web_judge SOURCES judge.cpp judge.h PUBLIC espalier::web_layout)
espalier_test(web
    SOURCES
        arrange_test.cpp
        fit_test.cpp
        judge_test.cpp
        planarity_test.cpp
        webs.cpp webs.h
    LIBRARIES espalier::web_judge
)

espalier_test(canvas GUI
    SOURCES
        canvas_rig.cpp canvas_rig.h
        directions_test.cpp
        editing_test.cpp
        following_test.cpp
        linking_test.cpp
        looking_test.cpp
        moving_test.cpp
        reading_test.cpp
        web_test.cpp
    LIBRARIES
        espalier::canvas
        espalier::documents
        espalier::scratch
)

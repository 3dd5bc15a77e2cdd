espalier_test(bridges
    SOURCES csv_test.cpp delimited_test.cpp formats_test.cpp later_fields_test.cpp puffish_test.cpp unreal_test.cpp
    LIBRARIES espalier::bridges espalier::progress espalier::shipping fmt::fmt)

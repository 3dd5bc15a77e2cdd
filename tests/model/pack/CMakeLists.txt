espalier_test(pack SOURCES format_test.cpp refusal_test.cpp round_trip_test.cpp LIBRARIES espalier::shipping)

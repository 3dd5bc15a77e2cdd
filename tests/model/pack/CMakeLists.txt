espalier_test(pack SOURCES refusal_test.cpp round_trip_test.cpp LIBRARIES espalier::shipping)

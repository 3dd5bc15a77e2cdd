espalier_test(picture SOURCES picture_test.cpp saved_test.cpp saved_web_test.cpp shapes_test.cpp LIBRARIES espalier::mods espalier::picture)

espalier_test(yaml
    SOURCES parse_test.cpp random_yaml.cpp random_yaml.h rewrite_property_test.cpp rewrite_test.cpp
    LIBRARIES espalier::mods)

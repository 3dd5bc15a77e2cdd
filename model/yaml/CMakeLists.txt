find_path(LibYaml_INCLUDE_DIR yaml.h REQUIRED)
find_library(LibYaml_LIBRARY NAMES yaml REQUIRED)

espalier_library(yaml
    SOURCES
        emit.cpp emit.h
        events.cpp events.h
        lines.cpp lines.h
        node.h
        parse.cpp parse.h
        rewrite.cpp rewrite.h
        splicer.cpp splicer.h splice_block.cpp splice_flow.cpp
        three_way.cpp three_way.h
        tree_builder.cpp tree_builder.h
    PUBLIC espalier::content
    PRIVATE ${LibYaml_LIBRARY})
target_include_directories(espalier_yaml SYSTEM PRIVATE ${LibYaml_INCLUDE_DIR})

find_package(Utf8proc REQUIRED)
find_path(LibYaml_INCLUDE_DIR yaml.h REQUIRED)
find_library(LibYaml_LIBRARY NAMES yaml REQUIRED)

espalier_library(yaml
    SOURCES
        emit.cpp emit.h
        lines.cpp lines.h
        parse.cpp parse.h
        rewrite.cpp rewrite.h
        libyaml/character_cursor.h
        libyaml/libyaml.h
        libyaml/masks.cpp libyaml/masks.h
        libyaml/respelling.cpp libyaml/respelling.h libyaml/respelling_guesses.cpp
        libyaml/stand_in.cpp libyaml/stand_in.h
        merge/comments.cpp merge/comments.h
        merge/revert.cpp merge/revert.h
        merge/three_way.cpp merge/three_way.h
        merge/versions.cpp merge/versions.h
        read/alias_limit.cpp read/alias_limit.h
        read/events.cpp read/events.h
        read/explain.cpp read/explain.h
        read/members.cpp read/members.h
        read/node.h
        read/tree_builder.cpp read/tree_builder.h
        write/file_splices.cpp write/file_splices.h
        write/item_moves.cpp write/item_moves.h
        write/list_matching.cpp write/list_matching.h
        write/shared_values.cpp write/shared_values.h
        write/splice.cpp write/splice.h
        write/splicer.cpp write/splicer.h write/splice_block.cpp write/splice_discard.cpp write/splice_flow.cpp write/splice_collections.cpp
    PUBLIC espalier::content
    PRIVATE ${LibYaml_LIBRARY} Utf8proc::Utf8proc)
target_include_directories(espalier_yaml SYSTEM PRIVATE ${LibYaml_INCLUDE_DIR})
target_compile_definitions(espalier_yaml PRIVATE $<$<PLATFORM_ID:Windows>:YAML_DECLARE_STATIC>)

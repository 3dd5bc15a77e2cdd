espalier_library(content
    SOURCES
        amounts.h
        by_rank.cpp by_rank.h
        content.cpp content.h
        entries.cpp entries.h
        format.cpp format.h
        kind.cpp kind.h
        limits.h
        look.cpp look.h
        result.h
        source.cpp source.h
        text.cpp text.h
        value.cpp value.h
        value_json.cpp value_json.h
        fields/codec.h
        fields/field_formats.cpp fields/field_formats.h
        fields/field_set.cpp fields/field_set.h
        fields/field_table.cpp
        fields/fields.cpp fields/fields.h
        fields/glued_key.cpp fields/glued_key.h
        fields/key_paths.cpp fields/key_paths.h
        fields/link_formats.cpp fields/link_formats.h
        fields/nesting.cpp fields/nesting.h
        fields/number_formats.cpp fields/number_formats.h
        fields/player_formats.cpp fields/player_formats.h
        fields/reader.cpp fields/reader.h
        fields/scalar_marks.cpp fields/scalar_marks.h
        fields/schema.cpp fields/schema.h
        fields/schema_values.cpp fields/schema_values.h
        formula/formula.cpp formula/formula.h formula/formula_parser.cpp
        formula/power.cpp formula/power.h
        links/condition.h links/link.h links/mentions.h
        links/link_graph.cpp links/link_graph.h
        links/traversal.cpp links/traversal.h
        merge/amendments.cpp merge/amendments.h
        merge/completion.h merge/complete_amounts.cpp merge/complete_skills.cpp merge/complete_spells.cpp
        merge/complete_stats.cpp merge/complete_tiers.cpp
        merge/dependencies.cpp merge/dependencies.h
        merge/id_table.cpp merge/id_table.h
        merge/load_order.cpp merge/load_order.h
        merge/merge.cpp
        merge/merging.cpp merge/merging.h
        merge/patches.cpp merge/patches.h
        merge/references.cpp merge/references.h
        merge/registration.cpp merge/registration.h
        merge/repeated_links.cpp
        merge/text_history.cpp merge/text_history.h
        merge/translations.cpp merge/translations.h
        merge/update.h
        merge/update_skills.cpp merge/update_skills.h
        merge/version.cpp merge/version.h
        problems/blame.cpp problems/blame.h
        problems/diagnostic.cpp problems/diagnostic.h
        problems/repeats.cpp problems/repeats.h
        problems/skill_blame.cpp problems/skill_blame.h
    PUBLIC tl::expected nlohmann_json::nlohmann_json fmt::fmt
    PRIVATE espalier::base $<BUILD_INTERFACE:FastFloat::fast_float>)

# A game makes no ids from names, so it needs no utf8proc.
if(ESPALIER_BUILD_EDITOR)
    target_sources(espalier_content PRIVATE slug.cpp slug.h)
    target_link_libraries(espalier_content PRIVATE Utf8proc::Utf8proc)
endif()

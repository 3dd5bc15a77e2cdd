espalier_library(base
    SOURCES case_folding.cpp case_folding.h file_names.cpp file_names.h link_kind.h stop_token.h tree_shape.h)

if(TARGET Utf8proc::Utf8proc)
    target_link_libraries(espalier_base PRIVATE Utf8proc::Utf8proc)
    target_compile_definitions(espalier_base PRIVATE ESPALIER_HAS_UTF8PROC)
endif()

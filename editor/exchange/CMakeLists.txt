espalier_library(exchange QT
    SOURCES exchange.cpp exchange.h
    PUBLIC espalier::bridges Qt6::Core
    PRIVATE espalier::storage)

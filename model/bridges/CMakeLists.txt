espalier_library(delimited SOURCES delimited.cpp delimited.h PUBLIC tl::expected)

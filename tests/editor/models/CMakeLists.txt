espalier_test(models GUI
    SOURCES
        document_models_test.cpp
        keyed_model_test.cpp
    LIBRARIES espalier::documents espalier::models
)

gantry_library(document USES db PUBLIC Qt6::Core)
set_target_properties(gantry_document PROPERTIES AUTOMOC ON)

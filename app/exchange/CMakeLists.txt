gantry_library(exchange USES schedule PRIVATE Qt6::Core)

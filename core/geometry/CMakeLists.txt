gantry_library(geometry USES base PUBLIC glm::glm)

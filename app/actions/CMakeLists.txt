gantry_library(actions USES document exchange demo render report roam analysis)
